"""A puzzle's cards and goal, and their form in its address."""

from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean
from weakref import WeakValueDictionary

# Python 3.11's own has one lock for all positions, so one search would hold up every other.
from django.utils.functional import cached_property

from puzzles.position.goals import Goal
from puzzles.position.solver import Solution, Solver
from speedsite.attempts.contract.viewer import OPENER
from speedsite.rules.cards import Card, Pile, cards
from speedsite.rules.layouts import CLASSIC, FOUR_STACKS, HAND_SIZE, Rules
from speedsite.rules.moves import Play
from speedsite.rules.table import Player, Table
from speedsite.web.guards import limits

FIELDS = ("hand", "piles", "draw", "north", "choices")
RULES_BY_PILES = {len(layout.centre): Rules(layout) for layout in (CLASSIC, FOUR_STACKS)}
STEPS_A_DEAL = 25
"""Dealing a position takes about as long as searching this many states."""


def implied_goal(north: Pile, choices: Pile) -> Goal:
    """The goal of an address that names none."""
    return Goal.MISSING_CARD if choices else Goal.SHUT_OUT if north else Goal.CHAIN


@dataclass(frozen=True)
class Position:
    hand: Pile
    piles: Pile
    draw: Pile = ()
    north: Pile = ()
    choices: Pile = ()
    """One of these is chosen to join the hand before play begins."""
    goal: Goal = Goal.CHAIN

    @cached_property
    def table(self) -> Table:
        return self.laid(None)

    def laid(self, choice: Card | None) -> Table:
        """The table before the first play. The first place in the hand is kept for a choice."""
        rules = RULES_BY_PILES[len(self.piles)]
        hand = (choice, *self.hand) if self.choices else self.hand
        players = (_holding(hand, self.draw), _holding(self.north))
        centre = tuple([(top,) for top in self.piles])
        return Table(rules, players, centre, ((),) * len(rules.layout.side))

    @property
    def has_joker(self) -> bool:
        return not all(card.rank for card in self.hand + self.draw)

    def awaits_choice(self, table: Table) -> bool:
        return bool(self.choices) and table == self.table

    @cached_property
    def best_choice(self) -> Card | None:
        return max(self.choices, key=lambda choice: self._solved_with(choice).best, default=None)

    @property
    def right_choices(self) -> list[Card]:
        return [
            choice
            for choice in self.choices
            if self._solved_with(choice).best == self.solution.best
        ]

    @cached_property
    def opening(self) -> Table:
        """Where a best chain begins."""
        return self.laid(self.best_choice) if self.choices else self.table

    @property
    def solver(self) -> Solver:
        return _solver_for(self)

    @cached_property
    def solution(self) -> Solution:
        found = self.solver.solve(self.opening)
        if not self.choices:
            return found
        each = map(self._solved_with, self.choices)
        return found._replace(luck=fmean(one.luck * (one.best == found.best) for one in each))

    @property
    def length(self) -> int:
        """The plays that solving it takes. Only a shut-out may also be solved with more."""
        return self.solution.shortest

    def is_on_course(self, table: Table) -> bool:
        """Whether the puzzle can still be solved from there."""
        if self.awaits_choice(table):
            return True
        return self.is_solved_by(table.players[OPENER].played, self.solver.solve(table))

    def is_solved_by(self, played: int, rest: Solution) -> bool:
        """By so many plays, and then the best that can follow them."""
        return played + rest.best == self.solution.best if self.goal.is_length else bool(rest.best)

    def longest_from(self, table: Table) -> int:
        """The longest chain still possible, counting the plays so far."""
        return table.players[OPENER].played + self.solver.solve(table).best

    def best_chain(self) -> list[Play]:
        return self.solver.best_chain(self.opening)

    @property
    def query(self) -> str:
        parts = [f"{name}={','.join(pile)}" for name in FIELDS if (pile := getattr(self, name))]
        if self.goal is not implied_goal(self.north, self.choices):
            parts.append(f"goal={self.goal}")
        return "&".join(parts)

    def _solved_with(self, choice: Card) -> Solution:
        return self.solver.solve(self.laid(choice))


def _holding(hand: tuple[Card | None, ...], draw: Pile = ()) -> Player:
    slots = tuple([(card,) if card else () for card in hand])
    return Player(slots + ((),) * (HAND_SIZE - len(slots)), draw)


_living_solvers: WeakValueDictionary[Position, Solver] = WeakValueDictionary()


@lru_cache(maxsize=16)
def _solver_for(position: Position) -> Solver:
    """Only a few are kept, as a rich position's solver can hold megabytes."""
    if not (solver := _living_solvers.get(position)):
        limits.search(STEPS_A_DEAL)
        table = position.laid(position.choices[0]) if position.choices else position.table
        solver = _living_solvers[position] = Solver(table, OPENER, position.goal)
    return solver


@lru_cache(maxsize=2048)
def from_query(query: str) -> Position:
    """Reads `Position.query` back. The cache keeps a puzzle's solution between its moves."""
    parts = dict(part.split("=") for part in query.split("&"))
    hand, piles, draw, north, choices = (
        cards(parts.get(name, "").replace(",", " ")) for name in FIELDS
    )
    goal = Goal(parts.get("goal") or implied_goal(north, choices))
    return Position(hand, piles, draw, north, choices, goal)
