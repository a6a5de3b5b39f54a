"""A learner's puzzles, read from their standings. Nothing here loads a whole history."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, QuerySet
from django.utils import timezone

from puzzles.daily.dailies import DailySource, formats_on, standings_on
from puzzles.daily.streaks import hand_over_days, streak_of
from puzzles.drill.records import hand_over_drills
from puzzles.formats.base import Format
from puzzles.making.recipes import Level
from puzzles.models import Daily
from puzzles.play.activity import Puzzle
from puzzles.play.sprint_misses import MissSource
from puzzles.position.positions import from_query
from puzzles.position.themes import Theme
from puzzles.source import KIND
from puzzles.sprint.latest import PastRun
from puzzles.sprint.scores import hand_over_bests
from puzzles.training.ratings import hand_over_rating
from speedsite.attempts.contract.viewer import Viewer
from speedsite.attempts.models import FirstTry, Standing

ENOUGH_TO_JUDGE = 5
"""Puzzles of one theme. Fewer say more about luck than about the learner."""


class DailyStanding(NamedTuple):
    source: DailySource
    format: Format
    standing: Standing | None

    @property
    def stars(self) -> int:
        return self.standing.stars if self.standing else 0


class ThemeStanding(NamedTuple):
    theme: Theme
    solved: int
    tried: int

    @property
    def is_strong(self) -> bool:
        return self.tried >= ENOUGH_TO_JUDGE and self.solved >= 0.75 * self.tried

    @property
    def is_weak(self) -> bool:
        return self.tried >= ENOUGH_TO_JUDGE and self.solved <= 0.5 * self.tried


class Miss(NamedTuple):
    puzzle: Puzzle
    url: str
    """Opens a new attempt."""
    when: datetime


def dailies_of(learner: UUID | None, day: date) -> list[DailyStanding]:
    standings = standings_on(day, learner)
    return [
        DailyStanding(DailySource(day, level), kind, standings.get(level))
        for level, kind in formats_on(day).items()
    ]


def today_context(learner: UUID | None) -> dict[str, Any]:
    today = timezone.localdate()
    return {"today": today, "dailies": dailies_of(learner, today), "streak": streak_of(learner)}


class Misses:
    """Newest first, read a slice at a time. A clean try, another time, clears a miss."""

    def __init__(self, learner: UUID | None, runs: Sequence[PastRun]) -> None:
        standings = Standing.objects.of(learner, KIND)
        self._standings = standings.exclude(missed_at=None).order_by("-missed_at")
        # A sprint's miss has no standing until it is tried again.
        waiting = {miss.position: (past, miss) for past in runs[::-1] for miss in past.run.misses}
        tried = standings.filter(subject__in=waiting).exclude(first_try="")
        for subject in tried.values_list("subject", flat=True):
            del waiting[subject]
        puzzles = (
            (Puzzle(from_query(miss.position), MissSource(past.attempt, miss.number)), past.when)
            for past, miss in waiting.values()
        )
        self._from_sprints = [Miss(puzzle, puzzle.url, when) for puzzle, when in puzzles]

    def __len__(self) -> int:
        return self._standings.count() + len(self._from_sprints)

    def __getitem__(self, part: slice) -> list[Miss]:
        # These standings come before the part, wherever the sprints' misses fall among them.
        skipped = max(part.start - len(self._from_sprints), 0)
        misses = [*self._from_sprints, *_as_misses(self._standings[skipped : part.stop])]
        misses.sort(key=lambda miss: miss.when, reverse=True)
        return misses[part.start - skipped : part.stop - skipped]


def _as_misses(standings: QuerySet[Standing]) -> list[Miss]:
    found = standings.values_list("subject", "latest__attempt", "missed_at")
    rows = [(subject, attempt_id, when) for subject, attempt_id, when in found if when]
    dailies = Daily.objects.filter(position__in=[subject for subject, *_rest in rows])
    sources = {one.position: DailySource(one.date, Level(one.level)) for one in dailies}
    misses = []
    for subject, attempt_id, when in rows:
        puzzle = Puzzle(from_query(subject), sources.get(subject))
        misses.append(Miss(puzzle, Viewer().address(puzzle.url, after=attempt_id.hex), when))
    return misses


def themes_by_strength(learner: UUID | None) -> list[ThemeStanding]:
    tried, solved = Counter[str](), Counter[str]()
    groups = Standing.objects.of(learner, KIND).values_list("tags", "first_try")
    for tags, first_try, count in groups.annotate(count=Count("*")):
        for name in tags.split():
            tried[name] += count
            solved[name] += count * (first_try == FirstTry.CLEAN)
    standings = [ThemeStanding(one, solved[one], tried[one]) for one in Theme if tried[one]]
    return sorted(standings, key=lambda one: one.solved / one.tried, reverse=True)


def hand_over(old: UUID, new: UUID) -> None:
    hand_over_days(old, new)
    hand_over_bests(old, new)
    hand_over_drills(old, new)
    hand_over_rating(old, new)
