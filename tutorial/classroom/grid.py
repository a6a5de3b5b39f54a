"""Pupils by activity, and how each went. The number of queries does not depend on the class."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Case, Count, Max, Q, TextChoices, TextField, When
from django.db.models.functions import Cast, Coalesce, Left
from django.utils import timezone
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from speedsite.attempts.activity import KINDS
from speedsite.attempts.keys import Topic
from speedsite.attempts.models import Standing
from speedsite.languages.dates import short_day
from speedsite.languages.lists import comma_list
from speedsite.web.prepared import Blank, Prepared
from tutorial.classroom.catalogue import Item
from tutorial.classroom.models import Link, Pupil
from tutorial.classroom.results import about

STUCK_AT, STUCK_IN_A_GAME_AT = 3, 8
"""Wrong tries, retries and hints. In a hurry, and over twenty cards, everyone makes a few."""


class Status(TextChoices):
    CLEAN = "clean", gettext_lazy("Clean: no hints or wrong tries")
    HELPED = "helped", gettext_lazy("Done after hints or wrong tries")
    STUCK = "stuck", pgettext_lazy("a pupil's work", "Stuck")
    STARTED = "started", pgettext_lazy("a pupil's work", "Started")
    NOT_STARTED = "not-started", pgettext_lazy("a pupil's work", "Not started")

    @property
    def sign(self) -> str:
        return {"clean": "✓", "helped": "(✓)", "stuck": "!", "started": "…"}.get(self, "–")


@dataclass(frozen=True)
class Cell:
    total: int
    done: int = 0
    day: date | None = None
    """When it was first done, or else last worked on. None if it never was."""
    shared: bool = False
    """Whether any of it was done with a partner."""
    had_trouble: bool = False
    is_stuck: bool = False

    @property
    def is_done(self) -> bool:
        return self.done == self.total

    @cached_property
    def status(self) -> Status:
        if not self.day:
            return Status.NOT_STARTED
        if self.is_done:
            return Status.HELPED if self.had_trouble else Status.CLEAN
        return Status.STUCK if self.is_stuck else Status.STARTED

    @cached_property
    def word(self) -> str:
        if not self.day:
            return pgettext("a pupil's work", "not started")
        return (
            pgettext("a pupil's work", "done")
            if self.is_done
            else pgettext("a pupil's work", "started")
        )

    @cached_property
    def manner(self) -> str:
        words = {
            # Translators: done with no hints or wrong tries.
            Status.CLEAN: pgettext("a pupil's work", "clean"),
            # Translators: done after hints or wrong tries.
            Status.HELPED: pgettext("a pupil's work", "helped"),
            Status.STUCK: pgettext("a pupil's work", "stuck"),
        }
        return words.get(self.status, "")

    @property
    def company(self) -> str:
        # Translators: done with a partner, at one tablet.
        return pgettext("a pupil's work", "shared") if self.shared else ""

    @property
    def count(self) -> str:
        is_part_way = self.day and not self.is_done and self.total > 1
        return f"{self.done}/{self.total}" if is_part_way else ""

    @property
    def sign(self) -> str:
        return self.count if self.status is Status.STARTED and self.count else self.status.sign

    @property
    def label(self) -> str:
        when = short_day(self.day) if self.day else ""
        parts = (self.word, self.manner, self.count, when, self.company)
        return comma_list(filter(None, parts))


class Row(NamedTuple):
    pupil: Pupil
    cells: list[Cell]


def is_stuck() -> Q:
    """Of a standing."""
    lasting = [kind for kind, activity in KINDS.items() if activity.has_standing]
    too_much = Q(kind__in=lasting) | Q(trouble__gte=STUCK_IN_A_GAME_AT)
    return Q(trouble__gte=STUCK_AT, done_at=None) & too_much


def grid(link: Link, items: list[Item], only: Pupil | None = None) -> list[Row]:
    # A class has thousands of cells but few kinds, so equal ones share their words.
    cell, day_of, found = cache(Cell), cache(_local_day), {}
    totals = [len(item.activities) for item in items]
    for group in _without_overlap(items):
        columns = tuple((index, tuple(items[index].topics)) for index in group)
        tallies = _tallies(columns, bool(only)).all(
            code=link.code, learner=only and only.learner_id
        )
        for pupil, index, done, last, shared, trouble, stuck in tallies:
            if index is not None:
                flags = (shared > 0, trouble > 0, stuck > 0)
                found[pupil, index] = cell(totals[index], done, day_of(last), *flags)
    return [
        Row(one, [found.get((one.id, index)) or cell(total) for index, total in enumerate(totals)])
        for one in ([only] if only else link.classroom.pupils.all())
    ]


@lru_cache(maxsize=256)
def _tallies(columns: tuple[tuple[int, tuple[Topic, ...]], ...], for_one: bool) -> Prepared[Any]:
    """A row for each pupil and column. For a usual class it is slower to write than to run."""
    standings = Standing.objects.filter(assignment=Blank("code", str))
    if for_one:
        standings = standings.filter(learner=Blank("learner", UUID))
    column = Case(*(When(about(topics), then=index) for index, topics in columns))
    tallies = standings.values_list("learner__pupil", column).annotate(
        done=Count("done_at"),
        # As text, because making thousands of times took a quarter of the whole page.
        last=Left(Cast(Max(Coalesce("done_at", "changed_at")), TextField()), 16),
        with_partner=Count("id", filter=Q(shared=True)),
        most_trouble=Max("trouble"),
        stuck=Count("id", filter=is_stuck()),
    )
    return Prepared(lambda: tallies)


def _local_day(utc_minute: str) -> date:
    return timezone.localdate(datetime.fromisoformat(f"{utc_minute}Z"))


def _without_overlap(items: list[Item]) -> list[list[int]]:
    """Columns that one query can count: nearly always all, but a lesson may lie beside its step."""
    groups: list[list[int]] = []
    for index, item in enumerate(items):
        topics = set(item.topics)
        for group in groups:
            if all(topics.isdisjoint(items[other].topics) for other in group):
                group.append(index)
                break
        else:
            groups.append([index])
    return groups
