"""How a round ends, and what it scores."""

from enum import StrEnum
from typing import NamedTuple

from speedsite.rules.cards import fits
from speedsite.rules.legal import is_stuck
from speedsite.rules.table import NORTH, SEATS, YOU, Seat, Table


class Ending(StrEnum):
    OUT = "out"
    TIME = "time"
    STUCK = "stuck"
    DEAD = "dead"


class Outcome(NamedTuple):
    ending: Ending
    winner: Seat | None


def outcome(table: Table) -> Outcome | None:
    if (seat := gone_out(table)) is not None:
        return Outcome(Ending.OUT, seat)
    if table.time_up:
        return Outcome(Ending.TIME, _leader(table.you.played - table.north.played))
    if not is_stuck(table):
        return None
    fewer_cards = _leader(table.cards_left(NORTH) - table.cards_left(YOU))
    if table.rules.layout.has_stock:
        return None if table.you.draw or table.north.draw else Outcome(Ending.STUCK, fewer_cards)
    if table.rules.end_when_stuck:
        return Outcome(Ending.STUCK, fewer_cards)
    if _no_flip_can_help(table):
        return Outcome(Ending.DEAD, fewer_cards)
    return None


def gone_out(table: Table) -> Seat | None:
    # A seat that was dealt nothing, as North in a puzzle, has not gone out.
    for seat in SEATS:
        slots, _draw, played = table.players[seat]
        if played and not any(slots) and not table.cards_left(seat):
            return seat
    return None


def points(table: Table, winner: Seat, *, per_card: bool) -> int:
    """What the winner of a finished round scores in a match."""
    return table.cards_left(winner.other) if per_card else 1


def match_winner(scores: tuple[int, int], total: int) -> Seat | None:
    return _leader(scores[YOU] - scores[NORTH]) if max(scores) >= total else None


def _leader(your_lead: int) -> Seat | None:
    if your_lead == 0:
        return None
    return YOU if your_lead > 0 else NORTH


def _no_flip_can_help(table: Table) -> bool:
    return not any(
        fits(held, card, doubles=table.rules.doubles)
        for held in table.you.hand + table.north.hand
        for pile in table.centre + table.side
        for card in pile
    )
