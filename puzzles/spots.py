"""A puzzle as a tree of tables, grown only as far as it is looked at."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from puzzles.positions import Position
from puzzles.solver import State
from speedsite.rules.moves import Play
from speedsite.rules.table import Table

Turn = tuple["Spot", Play]
Shortlist = Callable[["Spot"], list[Play]]
"""The plays that some way of playing would choose among."""


class Spot:
    def __init__(self, position: Position, table: Table, came_by: Turn | None = None) -> None:
        self.position, self.table, self.came_by = position, table, came_by
        self.options = position.solver.options(table)
        self._after: dict[Play, Spot] = {}
        self._is_on_course: bool | None = None

    @classmethod
    def opening(cls, position: Position) -> Spot:
        return cls(position, position.opening)

    @property
    def is_on_course(self) -> bool:
        if self._is_on_course is None:
            self._is_on_course = self.position.is_on_course(self.table)
        return self._is_on_course

    @property
    def right(self) -> list[Play]:
        return [play for play in self.options if self.after(play).is_on_course]

    @property
    def wrong(self) -> list[Play]:
        return [play for play in self.options if not self.after(play).is_on_course]

    def after(self, play: Play) -> Spot:
        if (spot := self._after.get(play)) is None:
            table = self.position.solver.after(self.table, play)
            spot = self._after[play] = Spot(self.position, table, (self, play))
        return spot

    def along(self, chain: Iterable[Play]) -> Iterator[Turn]:
        spot = self
        for play in chain:
            yield spot, play
            spot = spot.after(play)

    def can_be_solved_by(self, shortlist: Shortlist) -> bool:
        """With the best of luck wherever the shortlist leaves a choice."""
        tried: set[State] = set()

        def reaches_goal(spot: Spot) -> bool:
            if (
                not spot.is_on_course
                or (state := self.position.solver.state_of(spot.table)) in tried
            ):
                return False
            tried.add(state)
            return not spot.options or any(reaches_goal(spot.after(one)) for one in shortlist(spot))

        return reaches_goal(self)
