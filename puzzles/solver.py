"""An exact search for the best chain, whatever the goal.

Suits change nothing, so positions are compared by rank alone. Nor does the order of the piles,
unless North answers.
"""

from functools import cache
from typing import NamedTuple

from puzzles.goals import Goal
from speedsite.rules.cards import DECK, JOKERS, Pile, fits
from speedsite.rules.engine import apply
from speedsite.rules.layouts import HAND_SIZE
from speedsite.rules.legal import plays
from speedsite.rules.moves import Play
from speedsite.rules.outcome import gone_out
from speedsite.rules.table import Seat, Table

MOST_STATES = 20_000
"""Two piles without jokers stay far below this. Four piles and a long draw pile may not."""

_BITS = 3
"""A hand is one integer, with this many bits to count each rank."""
_ONE_OF = [1 << _BITS * rank for rank in range(14)]
_COUNT = (1 << _BITS) - 1

Ranks = tuple[int, ...]
State = tuple[int, Ranks, int, Ranks]
"""The hand, the tops, the number of plays made and North's hand."""


class Solution(NamedTuple):
    best: int
    """The longest chain. For a goal that is not a length: 1 if it can be met, else 0."""
    luck: float
    """The chance of doing that well by choosing evenly among the legal plays at each step."""
    shortest: int
    """The fewest plays that do that well."""


class TooRichError(Exception):
    """The search has passed `MOST_STATES`."""


class Solver:
    """Solves a table and every table that plays lead to from it, remembering what it has found.

    The draw pile must be known, or taken off the table first. North never draws.
    """

    def __init__(self, start: Table, seat: Seat, goal: Goal = Goal.CHAIN) -> None:
        own = start.players[seat]
        self._seat, self._played_before, self._goal = seat, own.played, goal
        self._counts, self._races = goal.is_length, goal.north_answers
        self._doubles = start.rules.doubles
        self._fitting = _fitting(self._doubles)
        draws = [_ONE_OF[card.rank] for card in own.draw]
        # The first play refills a short hand all the way to five; later ones draw a card each.
        first = HAND_SIZE - own.held + 1
        self._refills = [sum(draws[:first]), *draws[first:], *[0] * (HAND_SIZE + 1)]
        self._known: dict[State, tuple[int, float, int]] = {}

    def state_of(self, table: Table) -> State:
        tops = [pile[0].rank for pile in table.centre if pile]
        own = table.players[self._seat]
        north = () if self._counts else table.players[self._seat.other].hand
        return (
            _counted(own.hand),
            tuple(tops if self._races else sorted(tops)),
            own.played - self._played_before,
            tuple([card.rank for card in north]),
        )

    def solve(self, table: Table) -> Solution:
        state = self.state_of(table)
        return Solution(*self._known.get(state) or self._search(*state))

    def options(self, table: Table) -> list[Play]:
        return [] if self._races and gone_out(table) is not None else plays(table, self._seat)

    def answer(self, table: Table) -> Play | None:
        """What North does about the play that has just been made."""
        if self._races and gone_out(table) is None:
            return next(iter(plays(table, self._seat.other)), None)
        return None

    def after(self, table: Table, play: Play) -> Table:
        table = apply(table, play)
        return apply(table, answer) if (answer := self.answer(table)) else table

    def best_plays(self, table: Table) -> list[Play]:
        """The plays that give nothing up, the quickest way home first."""
        after = {play: self.solve(self.after(table, play)) for play in self.options(table)}
        best = max((solution.best for solution in after.values()), default=0)
        keeping = [play for play, solution in after.items() if solution.best == best]
        return sorted(keeping, key=lambda play: after[play].shortest)

    def best_chain(self, table: Table) -> list[Play]:
        chain = []
        while options := self.best_plays(table):
            chain.append(options[0])
            table = self.after(table, options[0])
        return chain

    def _search(self, held: int, tops: Ranks, depth: int, north: Ranks) -> tuple[int, float, int]:
        known, fitting, races = self._known, self._fitting, self._races
        best, lucky, choices, shortest = -1, 0.0, 0, 0
        refilled = held + self._refills[depth]
        north_is_out = races and not north
        for pile, top in enumerate(() if north_is_out else tops):
            for rank, shift in fitting[top]:
                copies = held >> shift & _COUNT
                if not copies:
                    continue
                left, covered, waiting = refilled - (1 << shift), list(tops), north
                covered[pile] = rank
                if not races:
                    covered.sort()
                elif left:
                    waiting = answer_in_ranks(covered, north, self._doubles)
                state = (left, tuple(covered), depth + 1, waiting)
                value, luck, length = known.get(state) or self._search(*state)
                choices += copies
                if value > best:
                    best, lucky, shortest = value, copies * luck, length
                elif value == best:
                    lucky += copies * luck
                    shortest = min(shortest, length)
        if choices:
            found = (best + self._counts, lucky / choices, shortest + 1)
        elif self._counts:
            found = (0, 1.0, 0)
        else:
            can_play = answer_in_ranks(list(tops), north, self._doubles) != north
            found = (int(self._goal.is_met(is_out=not held, north_can_play=can_play)), 1.0, 0)
        if len(known) > MOST_STATES:
            raise TooRichError
        known[held, tops, depth, north] = found
        return found


def solve(table: Table, seat: Seat, goal: Goal = Goal.CHAIN) -> Solution:
    return Solver(table, seat, goal).solve(table)


def answer_in_ranks(tops: list[int], north: Ranks, doubles: bool = False) -> Ranks:
    """Lay North's answer on the tops, and return the hand that North has left."""
    followers = following(doubles)
    for index, rank in enumerate(north):
        for pile, top in enumerate(tops):
            if rank in followers[top]:
                tops[pile] = rank
                return north[:index] + north[index + 1 :]
    return north


@cache
def following(doubles: bool = False) -> list[Ranks]:
    """For each rank on top, the ranks that the rules let follow it. A joker's rank is 0."""
    by_rank = (JOKERS[0], *DECK[:13])
    return [
        tuple(card.rank for card in by_rank if fits(card, top, doubles=doubles)) for top in by_rank
    ]


@cache
def _fitting(doubles: bool) -> list[list[tuple[int, int]]]:
    """The same, each with its place in a hand."""
    return [[(rank, _BITS * rank) for rank in ranks] for ranks in following(doubles)]


def _counted(hand: Pile) -> int:
    return sum([_ONE_OF[card.rank] for card in hand])
