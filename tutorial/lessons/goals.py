"""What a play step asks for: a test of the table now, given the table at the start."""

from collections.abc import Callable

from speedsite.rules.cards import cards
from speedsite.rules.outcome import gone_out
from speedsite.rules.table import Seat, Table

Goal = Callable[[Table, Table, Seat], bool]


def play_count(count: int) -> Goal:
    return lambda start, now, seat: now.players[seat].played - start.players[seat].played >= count


def lay_down(codes: str) -> Goal:
    wanted = set(cards(codes))
    return lambda start, now, seat: wanted <= {card for pile in now.centre for card in pile}


def open_with(codes: str) -> Goal:
    """The first play must be one of these cards."""
    wanted = set(cards(codes))

    def is_met(start: Table, now: Table, seat: Seat) -> bool:
        own = now.players[seat]
        return own.played == start.players[seat].played + 1 and not wanted <= set(own.hand)

    return is_met


def both(first: Goal, second: Goal) -> Goal:
    return lambda start, now, seat: first(start, now, seat) and second(start, now, seat)


def no_gaps(start: Table, now: Table, seat: Seat) -> bool:
    return all(now.players[seat].slots)


def draw_gone(start: Table, now: Table, seat: Seat) -> bool:
    return not now.players[seat].draw


def any_move(start: Table, now: Table, seat: Seat) -> bool:
    return now != start


def no_reply(start: Table, now: Table, seat: Seat) -> bool:
    return now.players[seat.other].played == start.players[seat.other].played


def go_out(start: Table, now: Table, seat: Seat) -> bool:
    return gone_out(now) is seat
