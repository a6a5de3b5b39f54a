"""The star rule, for steps, lessons and puzzles alike."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from speedsite.attempts.models import Participant

MOST_STARS = 3
_HELPS_FOR_TWO = 2


class Worth(NamedTuple):
    """What a solve would give, and what more help would take off that."""

    helps: int = 0
    saw_answer: bool = False
    earned: int = 0
    """Stars that are won already and can no longer change."""

    @classmethod
    def after(cls, seats: Sequence[Participant], earned: int = 0) -> Worth:
        """Each hint and retry is a help, and so is each attempt after the first."""
        helps = sum(seat.hints + seat.retries for seat in seats) + len(seats) - 1
        helps += any(seat.missed_before for seat in seats)
        return cls(helps, any(seat.saw_answer for seat in seats), earned)

    @property
    def stars(self) -> int:
        if self.earned:
            return self.earned
        if self.saw_answer or self.helps > _HELPS_FOR_TWO:
            return 1
        return MOST_STARS - bool(self.helps)

    def with_help(self) -> Worth:
        return self._replace(helps=self.helps + 1)

    @property
    def cost_of_help(self) -> int:
        return self.stars - self.with_help().stars

    @property
    def cost_of_answer(self) -> int:
        return self.stars - self._replace(saw_answer=True).stars


def mean_stars(stars: Sequence[int]) -> int:
    """For a whole made of parts: nothing until every part is done."""
    return int(sum(stars) / len(stars) + 0.5) if all(stars) else 0
