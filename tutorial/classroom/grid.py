"""Pupils by activity, and how each went. The number of queries does not depend on the class."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache, cached_property
from typing import Any, NamedTuple

from django.db.models import Case, Q, TextChoices, TextField, When
from django.db.models.functions import Cast, Coalesce, Left
from django.utils import timezone
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from speedsite.attempts.activity import KINDS
from speedsite.attempts.models import Standing
from speedsite.languages.dates import short_day
from speedsite.languages.lists import comma_list
from tutorial.classroom.catalogue import Item
from tutorial.classroom.models import Link, Pupil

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
    columns: dict[tuple[str, str], list[int]] = defaultdict(list)
    for column, item in enumerate(items):
        # A topic may be in two columns, as where a lesson lies beside one of its steps.
        for topic in item.topics:
            columns[topic].append(column)
    work = defaultdict(list)
    for pupil, kind, subject, *facts in _standings(link, only):
        for column in columns.get((kind, subject), ()):
            work[pupil, column].append(facts)

    # A class has thousands of cells but few kinds, so equal ones share their words.
    cell, day_of = cache(Cell), cache(_local_day)

    def cell_at(pupil: Pupil, column: int, item: Item) -> Cell:
        if (pupil.id, column) not in work:
            return cell(len(item.activities))
        done, minutes, *flags = zip(*work[pupil.id, column], strict=True)
        return cell(len(item.activities), sum(done), day_of(max(minutes)), *map(any, flags))

    return [
        Row(pupil, [cell_at(pupil, *column) for column in enumerate(items)])
        for pupil in ([only] if only else link.classroom.pupils.all())
    ]


def _standings(link: Link, only: Pupil | None) -> list[tuple[Any, ...]]:
    standings = Standing.objects.filter(assignment=link.code)
    if only:
        standings = standings.filter(learner=only.learner_id)
    # Times as text and tests as numbers, because Django's turning of each into a value is slow.
    minute = Left(Cast(Coalesce("done_at", "changed_at"), TextField()), 16)
    is_done, shared, stuck = (
        Case(When(test, then=1), default=0)
        for test in (~Q(done_at=None), Q(shared=True), is_stuck())
    )
    facts = (is_done, minute, shared, "trouble", stuck)
    return list(standings.values_list("learner__pupil", "kind", "subject", *facts))


def _local_day(utc_minute: str) -> date:
    return timezone.localdate(datetime.fromisoformat(f"{utc_minute}Z"))
