"""A table as HTML, from one seat. It is given only what that seat may see."""

from bisect import bisect
from functools import cache, lru_cache
from typing import NamedTuple

from django.utils import translation
from django.utils.safestring import SafeString

from speedsite.attempts.scene import Mode, Scene
from speedsite.attempts.zones import Place, Zone, marks_of, places_in, zones_of
from speedsite.board.controls import Control, control_of
from speedsite.board.facing import shared_control_of
from speedsite.board.jinja import draw
from speedsite.board.labels import place_label, zone_name
from speedsite.board.nouns import names
from speedsite.board.room import room_for
from speedsite.rules.cards import BACK, Card, Pile
from speedsite.rules.layouts import Layout
from speedsite.rules.table import Seat, Table

STILL = Scene("", mode=Mode.LOOK)
_THICKER_AT = (2, 3, 5, 9, 14)
_NORTHS = (Zone.NORTH_HAND, Zone.NORTH_DRAW)
_ALWAYS_COUNTED = (Zone.DRAW, Zone.NORTH_DRAW, Zone.SIDE)


class Face(NamedTuple):
    """All that decides how one place looks."""

    layout: Layout
    seat: Seat
    place: Place
    top: Card | None
    depth: int
    control: Control | None
    glow: bool
    has_id: bool
    two_way: bool
    """Whether someone reads it from across the device, too."""
    rival: str
    """Only for their own places, so that all rivals share the drawings of the rest."""


def draw_table(
    table: Table,
    seat: Seat,
    scene: Scene = STILL,
    dealt: Table | None = None,
    *,
    ids: bool = True,
    far: Scene | None = None,
    rival: str = "",
) -> SafeString:
    """`ids` are for the one table on a page whose cards move. `far` is for a second player."""
    language, layout, lit = translation.get_language(), table.rules.layout, set(scene.glow)
    if far:
        lit |= {Zone.NORTH_DRAW if mark is Zone.DRAW else mark for mark in far.glow}

    def draw_place(place: Place, pile: Pile) -> SafeString:
        top = pile[0] if pile else None
        glow = bool(lit) and not lit.isdisjoint(marks_of(place, pile))
        control = (
            shared_control_of(table, seat, scene, far, place, top)
            if far
            else control_of(table, seat, scene, place, top)
        )
        two_way = bool(far) and place.zone is Zone.CENTRE
        owner = rival if place.zone in _NORTHS else ""
        face = Face(layout, seat, place, top, len(pile), control, glow, ids, two_way, owner)
        return _draw_face(face, language)

    def draw_zone(zone: Zone, piles: tuple[Pile, ...]) -> tuple[object, ...]:
        is_queue = zone is Zone.DRAW and bool(piles[0]) and BACK not in piles[0]
        if is_queue:
            places = [_draw_queued(one, ids and not n, language) for n, one in enumerate(piles[0])]
        else:
            places = list(map(draw_place, places_in(zone), piles))
        name = _zone_name(layout, seat, zone, rival, language)
        return zone, name, sum(map(len, piles)), is_queue, SafeString("".join(places))

    zones = [draw_zone(zone, piles) for zone, piles in zones_of(table, seat).items()]
    context = {"room": room_for(dealt or table, seat), "zones": zones, "ids": ids, "scene": scene}
    return draw("table.html", context | names(seat, rival))


# These are told the language, because looking it up takes as long as finding a drawing.
@cache
def _zone_name(layout: Layout, seat: Seat, zone: Zone, rival: str, language: str) -> str:
    return zone_name(layout, seat, zone, rival)


@cache
def _draw_queued(card: Card, has_id: bool, language: str) -> SafeString:
    return draw("queued.html", {"card": card, "has_id": has_id})


@lru_cache(maxsize=16_384)
def _draw_face(face: Face, language: str) -> SafeString:
    """Cached, because a table has 16 places, and most stay as they were."""
    layout, seat, place, top, depth, control, *_looks = face
    context = face._asdict() | {
        "name": _zone_name(layout, seat, place.zone, face.rival, language),
        "label": place_label(layout, seat, place, top, depth, control, face.rival),
        "face_up": top != BACK,
        # Small piles show every card; big ones only grow a little.
        "thickness": bisect(_THICKER_AT, depth),
        "counted": depth > (0 if place.zone in _ALWAYS_COUNTED else 1),
    }
    return draw("place.html", context)
