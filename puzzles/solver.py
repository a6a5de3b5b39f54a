"""An exact search for the best chain.

Suits and the order of the piles change nothing, so positions are compared by rank alone.
"""

from functools import cache
from typing import NamedTuple

from speedsite.rules.cards import DECK, JOKERS, Pile, fits
from speedsite.rules.engine import apply
from speedsite.rules.layouts import HAND_SIZE
from speedsite.rules.legal import plays
from speedsite.rules.moves import Play
from speedsite.rules.table import Seat, Table

_BITS = 3
"""A hand is one integer, with this many bits to count each rank."""
_ONE_OF = [1 << _BITS * rank for rank in range(14)]
_COUNT = (1 << _BITS) - 1


class Solution(NamedTuple):
    best: int
    """The longest chain. In a shut-out: 1 if it can be done, else 0."""
    luck: float
    """The chance of doing that well by choosing evenly among the legal plays at each step."""
    shortest: int
    """The fewest plays that do that well."""


class Solver:
    """Solves a table and every table that plays lead to from it, remembering what it has found.

    Only the seat's own cards move. The draw pile must be known, or taken off the table first.
    """

    def __init__(self, start: Table, seat: Seat, *, shut_out: bool = False) -> None:
        own = start.players[seat]
        self._seat, self._played_before, self._shut_out = seat, own.played, shut_out
        self._fitting = _fitting(start.rules.doubles)
        draws = [_ONE_OF[card.rank] for card in own.draw]
        # The first play refills a short hand all the way to five; later ones draw a card each.
        first = HAND_SIZE - own.held + 1
        self._refills = [sum(draws[:first]), *draws[first:], *[0] * (HAND_SIZE + 1)]
        self._north = _counted(start.players[seat.other].hand)
        self._known: dict[tuple[int, tuple[int, ...], int], tuple[int, float, int]] = {}

    def solve(self, table: Table) -> Solution:
        tops = tuple(sorted(pile[0].rank for pile in table.centre if pile))
        own = table.players[self._seat]
        state = (_counted(own.hand), tops, own.played - self._played_before)
        return Solution(*self._known.get(state) or self._search(*state))

    def best_plays(self, table: Table) -> list[Play]:
        """The plays that give nothing up, the quickest way home first."""
        after = {play: self.solve(apply(table, play)) for play in plays(table, self._seat)}
        best = max((solution.best for solution in after.values()), default=0)
        keeping = [play for play, solution in after.items() if solution.best == best]
        return sorted(keeping, key=lambda play: after[play].shortest)

    def best_chain(self, table: Table) -> list[Play]:
        chain = []
        while options := self.best_plays(table):
            chain.append(options[0])
            table = apply(table, options[0])
        return chain

    def _search(self, held: int, tops: tuple[int, ...], depth: int) -> tuple[int, float, int]:
        known, fitting = self._known, self._fitting
        best, lucky, choices, shortest = -1, 0.0, 0, 0
        refilled = held + self._refills[depth]
        for pile, top in enumerate(tops):
            for rank, shift in fitting[top]:
                copies = held >> shift & _COUNT
                if not copies:
                    continue
                after = tuple(sorted((rank, *tops[:pile], *tops[pile + 1 :])))
                state = (refilled - (1 << shift), after, depth + 1)
                value, luck, length = known.get(state) or self._search(*state)
                choices += copies
                if value > best:
                    best, lucky, shortest = value, copies * luck, length
                elif value == best:
                    lucky += copies * luck
                    shortest = min(shortest, length)
        if choices:
            found = (best + (not self._shut_out), lucky / choices, shortest + 1)
        else:
            # Playing the last card wins the round, whatever North holds.
            is_shut_out = self._shut_out and not (held and self._north_can_play(tops))
            found = (int(is_shut_out), 1.0, 0)
        known[held, tops, depth] = found
        return found

    def _north_can_play(self, tops: tuple[int, ...]) -> bool:
        return any(self._north >> shift & _COUNT for top in tops for _, shift in self._fitting[top])


def solve(table: Table, seat: Seat, *, shut_out: bool = False) -> Solution:
    return Solver(table, seat, shut_out=shut_out).solve(table)


def _counted(hand: Pile) -> int:
    return sum([_ONE_OF[card.rank] for card in hand])


@cache
def _fitting(doubles: bool) -> list[list[tuple[int, int]]]:
    """For each rank on top, the ranks that the rules let follow it, with their place in a hand."""
    by_rank = (JOKERS[0], *DECK[:13])
    return [
        [(card.rank, _BITS * card.rank) for card in by_rank if fits(card, top, doubles=doubles)]
        for top in by_rank
    ]
