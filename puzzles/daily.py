"""Three puzzles a day, the same for everyone on a date."""

from datetime import date, datetime, time, timedelta
from functools import cached_property
from random import Random

from django.urls import reverse
from django.utils import formats, timezone
from django.utils.translation import gettext as _

from puzzles.activity import Puzzle, PuzzleMemo
from puzzles.generator import RECIPES, Level, generate
from puzzles.models import Daily
from puzzles.positions import Position, from_query
from puzzles.themes import Theme
from speedsite.attempts.models import Attempt, Result
from speedsite.attempts.scene import Button, Scene
from speedsite.web.refusals import RefusedError

FIRST_DAY = date(2026, 1, 1)
EARLIEST_ZONE = timedelta(hours=14)
GRACE = timedelta(hours=1)
"""How long after midnight a puzzle begun on its day may still be finished."""
_ROTATION = [theme for theme in Theme if theme is not Theme.SHUT_OUT]


def newest_day() -> date:
    """The latest date that has begun anywhere on Earth."""
    return (timezone.now() + EARLIEST_ZONE).date()


def theme_on(day: date, level: Level) -> Theme:
    return _ROTATION[(day.weekday() + list(Level).index(level)) % len(_ROTATION)]


class DailyPuzzle(Puzzle):
    def __init__(self, day: date, level: Level) -> None:
        self.day, self.level = day, level
        self.key = f"daily:{day}:{level}"

    @cached_property
    def position(self) -> Position:  # type: ignore[override]
        row = Daily.objects.filter(date=self.day, level=self.level).first()
        if row is None:
            # Made before the write begins, so that the search holds no lock.
            defaults = {"position": self.generate().query}
            row, _made = Daily.objects.get_or_create(defaults, date=self.day, level=self.level)
        return from_query(row.position)

    def generate(self) -> Position:
        return generate(RECIPES[self.level], Random(self.key), theme_on(self.day, self.level))

    @property
    def title(self) -> str:
        facts = {"level": self.level.label, "date": formats.date_format(self.day, "j M Y")}
        return _("%(level)s daily, %(date)s") % facts

    @property
    def subtitle(self) -> str:
        return formats.date_format(self.day, "D j M Y")

    @property
    def url(self) -> str:
        return reverse("daily", args=[self.day, self.level])

    def end_try(self, attempt: Attempt, memo: PuzzleMemo) -> None:
        super().end_try(attempt, memo)
        start = datetime.combine(self.day, time(), timezone.get_current_timezone())
        end = start + timedelta(days=1)
        in_time = attempt.started_at < end and start <= timezone.now() < end + GRACE
        memo.on_its_day = in_time and attempt.result == Result.WON

    def scene(self, attempt: Attempt, *, arriving: bool) -> Scene:
        scene = super().scene(attempt, arriving=arriving)
        if attempt.result == Result.WON and attempt.learner_id:
            result = Button("result", _("Share"), url=reverse("day", args=[self.day]))
            scene.buttons = [result, *scene.buttons]
        return scene

    def onward(self, attempt: Attempt) -> tuple[str, str]:
        levels = list(Level)
        here = levels.index(self.level)
        others = levels[here + 1 :] + (levels[:here] if attempt.learner_id else [])
        solved = Attempt.objects.of(attempt.learner_id, f"daily:{self.day}").filter(
            result=Result.WON
        )
        keys = set(solved.values_list("activity", flat=True))
        for puzzle in (DailyPuzzle(self.day, level) for level in others):
            if puzzle.key not in keys:
                return _("Next: %s") % puzzle.level.label, puzzle.url
        return _("Finish"), reverse("day", args=[self.day])


def load(name: str) -> DailyPuzzle:
    day, level = name.split(":")
    return DailyPuzzle(date.fromisoformat(day), Level(level))


def daily_at(day: str, level: str) -> DailyPuzzle:
    if level.lower() not in Level.values:
        raise RefusedError(404, _("The levels are easy, medium and hard."))
    return DailyPuzzle(published_day(day), Level(level.lower()))


def published_day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise RefusedError(404, _("That is not a date. Write it like 2026-01-31.")) from None
    if day < FIRST_DAY:
        raise RefusedError(404, _("The daily puzzles began on 1 January 2026."))
    if day > newest_day():
        raise RefusedError(404, _("No peeking! That day has not begun anywhere yet."))
    return day
