"""Three puzzles a day, the same for everyone on a date."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from uuid import UUID

from django.db.models import F
from django.urls import reverse
from django.utils import formats
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from puzzles.daily.dates import published_day
from puzzles.daily.schedule import format_on, puzzle_on
from puzzles.formats import format_of
from puzzles.formats.base import Format
from puzzles.making.recipes import Level
from puzzles.models import Daily
from puzzles.position.positions import Position, from_query
from puzzles.source import KIND, Source
from speedsite.attempts.contract.scene import Anchor
from speedsite.attempts.models import FirstTry, Participant, Standing
from speedsite.attempts.seats.standings import other_seats_at, standing_of
from speedsite.web.guards.refusals import RefusedError


@dataclass(frozen=True)
class DailySource(Source):
    day: date
    level: Level

    def __str__(self) -> str:
        return f"daily {self.day} {self.level}"

    @property
    def address(self) -> str:
        return reverse("daily", args=[self.day, self.level])

    def position(self) -> Position:
        row = Daily.objects.filter(date=self.day, level=self.level).first()
        if row is None:
            # Made before the write begins, so that the search holds no lock.
            made = {"position": puzzle_on(self.day, self.level).query}
            row, _is_new = Daily.objects.get_or_create(made, date=self.day, level=self.level)
        return from_query(row.position)

    def title(self, position: Position) -> str:
        titles = {
            # Translators: A "daily" is one of the three puzzles of a day.
            Level.EASY: _("Easy daily, %(date)s"),
            Level.MEDIUM: _("Medium daily, %(date)s"),
            Level.HARD: _("Hard daily, %(date)s"),
        }
        return titles[self.level] % {"date": formats.date_format(self.day)}

    def subtitle(self, position: Position) -> str:
        # Translators: Such as "Tue 5 Jan 2027", in the letters of Django's date filter. Keep short.
        day = formats.date_format(self.day, pgettext("date format", "D j M Y"))
        return f"{format_of(position).name} · {day}"

    def url(self, position: Position) -> str:
        return self.address

    def onward(self, participant: Participant) -> tuple[str, str]:
        levels = list(Level)
        here = levels.index(self.level)
        standings = standings_on(self.day, participant.learner_id)
        for level in levels[here + 1 :] + (levels[:here] if participant.learner_id else []):
            if not (level in standings and standings[level].done_at):
                # Translators: A button. The level is Easy, Medium or Hard.
                label = _("Next: %(level)s") % {"level": level.label}
                return label, DailySource(self.day, level).address
        return pgettext("button: end the day's puzzles", "Finish"), reverse("day", args=[self.day])

    def links_when_solved(self, participant: Participant) -> list[Anchor]:
        result = Anchor("result", pgettext("button", "Share"), reverse("day", args=[self.day]))
        return [result] if participant.learner_id else []


def daily_at(day: str, level: str) -> DailySource:
    if level.lower() not in Level.values:
        # Translators: These three words are typed in an address, so they stay in English.
        raise RefusedError(404, _("The levels are easy, medium and hard."))
    return DailySource(published_day(day), Level(level.lower()))


def formats_on(day: date) -> dict[Level, Format]:
    """A stored daily is named for what it is, whatever the weekday would bring now."""
    stored = dict(Daily.objects.filter(date=day).values_list("level", "position"))
    return {
        level: format_of(from_query(stored[level])) if level in stored else format_on(day, level)
        for level in Level
    }


def standings_on(day: date, learner: UUID | None) -> dict[Level, Standing]:
    levels = dict(Daily.objects.filter(date=day).values_list("position", "level"))
    standings = Standing.objects.of(learner, KIND).filter(subject__in=levels)
    return {Level(levels[standing.subject]): standing for standing in standings}


def count_first_try(participant: Participant) -> None:
    """Each learner counts once, however they came to the position. An embed has nobody to count."""
    if not (participant.learner_id and participant.has_just_tried):
        return
    if any(one.first_try for one in other_seats_at(participant)):
        return
    is_clean = standing_of(participant).first_try == FirstTry.CLEAN
    Daily.objects.filter(position=participant.subject).update(
        tried=F("tried") + 1,
        solved_first=F("solved_first") + int(is_clean),
    )
