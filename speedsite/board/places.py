"""The table as zones of places, ready to draw. It is given only what the learner may see."""

from bisect import bisect
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext_noop, ngettext
from django.utils.translation import gettext as _

from speedsite.attempts.scene import Scene
from speedsite.board.words import card_name
from speedsite.rules.cards import BACK, Card, Pile
from speedsite.rules.layouts import HAND_SIZE
from speedsite.rules.legal import can_draw
from speedsite.rules.table import YOU, Table

PILE_KEYS = {2: "JK", 4: "HJKL"}
QUEUE_ROW = 8
_THICKER_AT = (2, 3, 5, 9, 14)
_NAMES = {
    "hand": gettext_noop("Your hand"),
    "draw": gettext_noop("Draw pile"),
    "north-hand": gettext_noop("North's hand"),
    "north-draw": gettext_noop("North's draw pile"),
    "centre": gettext_noop("Centre pile"),
    "side": gettext_noop("Side pile"),
}
_OTHER_NAMES = {
    "four-stacks": {"side": gettext_noop("Spares")},
    "spit": {
        "hand": gettext_noop("Your stock"),
        "draw": gettext_noop("Spit cards"),
        "north-hand": gettext_noop("North's stock"),
        "north-draw": gettext_noop("North's spit cards"),
    },
}


class Place(NamedTuple):
    zone: str
    number: int
    name: str
    top: Card | None
    depth: int
    control: str = ""
    """The kind of input (radio, checkbox), or the field that a button posts."""
    value: str = ""
    glow: bool = False
    key: str = ""
    action: str = ""
    only_pile: int | None = None


class Room(NamedTuple):
    """The parts of the table that a deal needs."""

    layout: str
    slots: int = HAND_SIZE
    has_north: bool = True
    has_sides: bool = True
    has_draw: bool = True
    queue_rows: int = 0


def zones_of(table: Table) -> dict[str, tuple[Pile, ...]]:
    return {
        "hand": table.you.slots,
        "draw": (table.you.draw,),
        "north-hand": table.north.slots,
        "north-draw": (table.north.draw,),
        "centre": table.centre,
        "side": table.side,
    }


def draw_table(
    table: Table, scene: Scene, dealt: Table | None = None, *, ids: bool = True
) -> SafeString:
    """Room is kept for the zones that were `dealt`, so that nothing shifts as they empty.

    `ids` are for the one table on a page whose cards move.
    """
    language = get_language()
    names = _NAMES | _OTHER_NAMES.get(table.rules.layout.slug, {})
    zones = zones_of(table)
    queue = table.you.draw if table.you.draw and table.you.draw[0] != BACK else ()
    html = []
    for zone, piles in zones.items():
        if zone == "draw" and queue:
            html.append(_queue(language, queue, ids))
            continue
        inside = "".join(
            [
                _place(language, _plan(table, scene, zone, index, names[zone], pile), ids)
                for index, pile in enumerate(piles)
            ]
        )
        html.append(_zone(language, zone, names[zone], sum(map(len, piles))) % inside)
    frame = _frame(language, _room_for(dealt or table), scene.deck, ids)
    return mark_safe(frame % "".join(html))


def _room_for(dealt: Table) -> Room:
    you, north, layout = dealt.you, dealt.north, dealt.rules.layout
    if not you.held:
        return Room(layout.slug)
    last_used = max(index for index, slot in enumerate(you.slots, 1) if slot)
    return Room(
        layout.slug,
        slots=HAND_SIZE if you.draw or north.held else last_used,
        has_north=bool(north.held),
        has_sides=any(dealt.side) or bool(north.draw),
        has_draw=bool(you.draw or north.draw),
        queue_rows=0 if BACK in you.draw else ceil(len(you.draw) / QUEUE_ROW),
    )


def _plan(table: Table, scene: Scene, zone: str, index: int, name: str, pile: Pile) -> Place:
    top = pile[0] if pile else None
    glow = bool(scene.glow) and any(one in scene.glow for one in (top, zone, f"{zone}-{index}"))
    control = value = key = action = ""
    only_pile = None
    if scene.mode == "point":
        control, value = "choice", f"{zone}-{index}"
    elif scene.mode == "pick" and zone == "hand" and top:
        control, value, key = "checkbox", top, str(index + 1)
    elif scene.mode != "play":
        pass
    elif zone == "hand" and top:
        control, value, key, only_pile = "radio", top, str(index + 1), scene.one_tap.get(top)
    elif zone == "hand" and table.rules.layout.has_stock:
        control, value, key = "slot", str(index), str(index + 1)
    elif zone == "centre":
        control, value, key = "pile", str(index), PILE_KEYS[len(table.centre)][index]
    elif zone == "draw" and table.rules.draw_one:
        control, value, key = "do", "draw", "D"
        action = "draw" if can_draw(table, YOU) else ""
    elif zone == "side" and any(button.action == "flip" for button in scene.buttons):
        control, value = "do", "flip"
    return Place(zone, index, name, top, len(pile), control, value, glow, key, action, only_pile)


# A card's face never changes, so each piece is rendered once. Wrappers keep a %s for their inside.


@lru_cache(maxsize=16_384)
def _place(language: str, place: Place, ids: bool) -> str:
    context = place._asdict() | {"label": _label(place), "ids": ids, "face_up": place.top != BACK}
    # Small piles show every card; big ones only grow a little.
    context["thickness"] = bisect(_THICKER_AT, place.depth)
    context["counted"] = place.depth > 1 or (place.depth and place.zone.endswith(("draw", "side")))
    return _part("place", context)


@lru_cache(maxsize=1024)
def _zone(language: str, zone: str, name: str, count: int) -> str:
    return _wrapper("zone", {"zone": zone, "name": _(name), "count": count})


@lru_cache(maxsize=512)
def _queue(language: str, queue: Pile, ids: bool) -> str:
    return _part("queue", {"cards": [(card, card_name(card)) for card in queue], "ids": ids})


@lru_cache(maxsize=256)
def _frame(language: str, room: Room, deck: int, ids: bool) -> str:
    return _wrapper("frame", room._asdict() | {"deck": deck, "ids": ids})


def _part(name: str, context: dict[str, object]) -> str:
    return " ".join(render_to_string(f"board/table.html#{name}", context).split())


def _wrapper(name: str, context: dict[str, object]) -> str:
    return _part(name, context | {"inside": "\0"}).replace("%", "%%").replace("\0", "%s")


def _label(place: Place) -> str:
    name = _(place.name)
    if place.zone in ("centre", "side") or place.control in ("choice", "slot"):
        name = f"{name} {place.number + 1}" if "draw" not in place.zone else name
    if place.top is None:
        return _("%s: empty") % name
    if place.top == BACK:
        face_down = ngettext("%d card face down", "%d cards face down", place.depth)
        return f"{name}: {face_down % place.depth}"
    top = card_name(place.top)
    if place.depth > 1 and (place.zone != "centre" or place.control == "choice"):
        top = _("%(card)s, top of %(count)d") % {"card": top, "count": place.depth}
    return top if place.control in ("radio", "checkbox") else f"{name}: {top}"
