"""What a play step asks for: a test of the table now, given the table at the start."""

from collections.abc import Callable

from speedsite.rules.cards import cards
from speedsite.rules.outcome import gone_out
from speedsite.rules.table import YOU, Table

Goal = Callable[[Table, Table], bool]


def play_count(count: int) -> Goal:
    return lambda start, now: now.you.played - start.you.played >= count


def lay_down(codes: str) -> Goal:
    wanted = set(cards(codes))
    return lambda start, now: wanted <= {card for pile in now.centre for card in pile}


def both(first: Goal, second: Goal) -> Goal:
    return lambda start, now: first(start, now) and second(start, now)


def no_gaps(start: Table, now: Table) -> bool:
    return all(now.you.slots)


def any_move(start: Table, now: Table) -> bool:
    return now != start


def go_out(start: Table, now: Table) -> bool:
    return gone_out(now) is YOU
