"""A learner's puzzle history, read from their attempts in one query."""

from collections import Counter
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.activity import PuzzleMemo
from puzzles.daily import DailyPuzzle, load, theme_on
from puzzles.generator import Level
from puzzles.ladder import climb
from puzzles.themes import Theme
from speedsite.attempts.models import Attempt

KINDS = ("daily:", "training:", "position:")


class Try(NamedTuple):
    """An attempt whose first try has ended."""

    id: UUID
    activity: str
    started_at: datetime
    stars: int
    memo: PuzzleMemo


class DailyStanding(NamedTuple):
    puzzle: DailyPuzzle
    theme: Theme
    first: PuzzleMemo | None
    stars: int

    @property
    def result_line(self) -> str:
        """The first finished try, giving away no card."""
        if not self.first:
            return ""
        length, best = self.first.first_length, self.first.best
        squares = "🟩" * length + "⬜" * (best - length)
        hints = " " + _("with hints") if self.first.first_hints else ""
        return f"{self.puzzle.level.label} {squares} {length}/{best}{hints}"


class ThemeStanding(NamedTuple):
    theme: Theme
    solved: int
    tried: int

    @property
    def is_strong(self) -> bool:
        return self.solved >= 0.75 * self.tried

    @property
    def is_weak(self) -> bool:
        return self.solved <= 0.5 * self.tried


class Record:
    def __init__(self, learner: UUID | None) -> None:
        is_puzzle = Q(*(("activity__startswith", kind) for kind in KINDS), _connector=Q.OR)
        attempts = Attempt.objects.filter(is_puzzle, learner=learner).order_by("started_at")
        rows = attempts.values_list("id", "activity", "started_at", "stars", "memo")
        self.tries = [
            Try(attempt_id, activity, started_at, stars, PuzzleMemo(**memo))
            for attempt_id, activity, started_at, stars, memo in (rows if learner else ())
            if memo.get("position")
        ]

    def day(self, day: date) -> list[DailyStanding]:
        standings = []
        for level in Level:
            puzzle = DailyPuzzle(day, level)
            tries = [one for one in self.tries if one.activity == puzzle.key]
            stars = max((one.stars for one in tries), default=0)
            first = tries[0].memo if tries else None
            standings.append(DailyStanding(puzzle, theme_on(day, level), first, stars))
        return standings

    @cached_property
    def solved_days(self) -> dict[date, bool]:
        """Each date with a solved daily, and whether one was solved on that very day."""
        days: dict[date, bool] = {}
        for one in self.tries:
            if one.stars and one.activity.startswith("daily:"):
                day = load(one.activity.partition(":")[2]).day
                days[day] = days.get(day, False) or one.memo.on_its_day
        return days

    def streak(self, today: date) -> int:
        """Today can still be saved, so a streak that reached yesterday stands."""
        last = today if self.solved_days.get(today) else today - timedelta(days=1)
        length = 0
        while self.solved_days.get(last - timedelta(days=length)):
            length += 1
        return length

    @cached_property
    def ladder(self) -> list[Try]:
        return [one for one in self.tries if one.activity.startswith("training:ladder:")]

    @cached_property
    def heights(self) -> list[float]:
        return list(climb(one.memo.first_clean for one in self.ladder))

    @cached_property
    def misses(self) -> list[Try]:
        """Newest first. Solving the position at the first try, another time, clears a miss."""
        latest = {one.memo.position: one for one in self.tries}
        missed = [one for one in latest.values() if not one.memo.first_clean]
        return sorted(missed, key=lambda one: one.started_at, reverse=True)

    @cached_property
    def themes(self) -> list[ThemeStanding]:
        """Strongest first."""
        tried = Counter(name for one in self.tries for name in one.memo.themes)
        solved = Counter(
            name for one in self.tries if one.memo.first_clean for name in one.memo.themes
        )
        standings = [ThemeStanding(Theme(name), solved[name], tried[name]) for name in tried]
        return sorted(standings, key=lambda one: one.solved / one.tried, reverse=True)


def today_context(record: Record) -> dict[str, object]:
    today = timezone.localdate()
    return {"today": today, "dailies": record.day(today), "streak": record.streak(today)}
