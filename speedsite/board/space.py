"""The parts of the table that a deal needs. They keep their space as they empty."""

from math import ceil
from typing import NamedTuple

from speedsite.rules.cards import BACK
from speedsite.rules.layouts import HAND_SIZE
from speedsite.rules.table import Seat, Table

QUEUE_ROW = 8


class Space(NamedTuple):
    layout: str
    slots: int = HAND_SIZE
    has_north: bool = True
    has_sides: bool = True
    has_draw: bool = True
    queue_rows: int = 0
    """For a draw pile that lies face up."""


def space_for(dealt: Table, seat: Seat) -> Space:
    own, other, layout = dealt.players[seat], dealt.players[seat.other], dealt.rules.layout
    if not own.held:
        return Space(layout.slug)
    last_used = max(
        index for one in (own, other) for index, slot in enumerate(one.slots, 1) if slot
    )
    return Space(
        layout.slug,
        slots=HAND_SIZE if own.draw or other.draw or layout.has_stock else last_used,
        has_north=bool(other.held),
        has_sides=any(dealt.side) or bool(other.draw),
        has_draw=bool(own.draw or other.draw),
        queue_rows=0 if BACK in own.draw else ceil(len(own.draw) / QUEUE_ROW),
    )
