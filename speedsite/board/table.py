"""A table as HTML, from one seat. It is given only what that seat may see."""

from bisect import bisect
from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString

from speedsite.attempts.scene import Mode, Scene
from speedsite.attempts.zones import Place, Zone, marks_of, zones_of
from speedsite.board.controls import Control, control_of
from speedsite.board.facing import shared_control_of
from speedsite.board.labels import place_label, zone_name
from speedsite.board.room import room_for
from speedsite.board.words import names
from speedsite.rules.cards import BACK, Card, Pile
from speedsite.rules.layouts import Layout
from speedsite.rules.table import Seat, Table

STILL = Scene("", mode=Mode.LOOK)
_THICKER_AT = (2, 3, 5, 9, 14)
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


def draw_table(
    table: Table,
    seat: Seat,
    scene: Scene = STILL,
    dealt: Table | None = None,
    *,
    ids: bool = True,
    far: Scene | None = None,
) -> SafeString:
    """`ids` are for the one table on a page whose cards move. `far` is for a second player."""
    language, layout, lit = translation.get_language(), table.rules.layout, set(scene.glow)
    if far:
        lit |= {Zone.NORTH_DRAW if mark is Zone.DRAW else mark for mark in far.glow}

    def draw(place: Place, pile: Pile) -> SafeString:
        top, glow = pile[0] if pile else None, not lit.isdisjoint(marks_of(place, pile))
        control = (
            shared_control_of(table, seat, scene, far, place, top)
            if far
            else control_of(table, seat, scene, place, top)
        )
        two_way = bool(far) and place.zone is Zone.CENTRE
        face = Face(layout, seat, place, top, len(pile), control, glow, ids, two_way)
        return _draw_face(face, language)

    zones = [
        {
            "zone": zone,
            "name": zone_name(layout, seat, zone),
            "count": str(sum(map(len, piles))),
            "queue": piles[0] if zone is Zone.DRAW and BACK not in piles[0] else (),
            "places": [draw(Place(zone, number), pile) for number, pile in enumerate(piles)],
        }
        for zone, piles in zones_of(table, seat).items()
    ]
    context = room_for(dealt or table, seat)._asdict() | {"zones": zones, "ids": ids}
    context |= {"deck": scene.deck, "opposite": scene.opposite, **names(seat)}
    return render_to_string("board/table.html", context)


@lru_cache(maxsize=16_384)
def _draw_face(face: Face, language: str) -> SafeString:
    """Cached, because a table has 16 places, and most stay as they were."""
    layout, seat, place, top, depth, control, *_looks = face
    with translation.override(language):
        context = face._asdict() | {
            "name": zone_name(layout, seat, place.zone),
            "label": place_label(layout, seat, place, top, depth, control),
            "face_up": top != BACK,
            # Small piles show every card; big ones only grow a little.
            "thickness": bisect(_THICKER_AT, depth),
            "counted": depth > (0 if place.zone in _ALWAYS_COUNTED else 1),
        }
        return render_to_string("board/place.html", context)
