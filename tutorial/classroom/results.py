"""Who has done what through a link. The number of queries does not depend on the class."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple
from uuid import UUID
from zlib import crc32

from django.db.models import Case, Count, Max, Q, QuerySet, Sum, When
from django.db.models.functions import Coalesce, Length
from django.utils import formats, timezone
from django.utils.translation import gettext as _

from speedsite.attempts.activity import Activity
from speedsite.attempts.keys import Topic
from speedsite.attempts.mistakes import Mistake
from speedsite.attempts.models import Holder, Standing
from tutorial.classroom.catalogue import Item, item_at, told_apart
from tutorial.classroom.models import Link, Pupil

MOST_MISTAKES_SHOWN = 5


class Status(StrEnum):
    DONE = "done"
    STARTED = "started"
    NOT_STARTED = "not-started"


@dataclass(frozen=True)
class Cell:
    done: int
    total: int
    day: date | None
    """When it was first done, or else last worked on. None if it never was."""
    shared: bool = False
    """Whether any of it was done with a partner."""

    @cached_property
    def status(self) -> Status:
        if not self.day:
            return Status.NOT_STARTED
        return Status.DONE if self.done == self.total else Status.STARTED

    @cached_property
    def word(self) -> str:
        words = {Status.DONE: _("done"), Status.STARTED: _("started")}
        return words.get(self.status) or _("not started")

    @cached_property
    def when(self) -> str:
        return formats.date_format(self.day, "j M") if self.day else ""

    @cached_property
    def sign(self) -> str:
        if self.status is Status.STARTED:
            return f"{self.done}/{self.total}…" if self.total > 1 else "…"
        return "✓" if self.status is Status.DONE else "–"

    @cached_property
    def label(self) -> str:
        count = f"{self.done}/{self.total}" if self.status is Status.STARTED else ""
        return ", ".join(filter(None, (self.word, count, self.when, _("shared") * self.shared)))


class Row(NamedTuple):
    pupil: Pupil
    cells: list[Cell]


class Task(NamedTuple):
    """One learner at one item of a link."""

    item: Item
    to_do: list[Activity[Any]]

    @property
    def done(self) -> int:
        return len(self.item.activities) - len(self.to_do)

    def url(self, link: Link) -> str:
        activities = self.to_do or self.item.activities
        return link.address_of(activities[0].url if activities else self.item.address)


def graded_items(link: Link) -> list[Item]:
    return [item for item in link.items if item.activities]


def removed_items(link: Link) -> list[Item]:
    """What was edited out, where it has results that nothing still in the link shows."""
    if not link.removed:
        return []
    worked = _class_standings(link).values_list("kind", "subject").distinct()
    unshown = {Topic(*row) for row in worked}.difference(*(item.topics for item in link.items))
    items = map(item_at, link.removed)
    return told_apart([item for item in items if unshown.intersection(item.topics)])


def class_seats(link: Link) -> QuerySet[Holder]:
    seats = Holder.objects.filter(assignment=link.code, learner__pupil__classroom=link.classroom_id)
    return seats.order_by("id")


def about(item: Item) -> Q:
    """Seats or standings at any of the item's activities, which are all of one kind."""
    return Q(kind=item.topics[0].kind, subject__in=[topic.subject for topic in item.topics])


def grid(link: Link, items: list[Item]) -> list[Row]:
    zone, found = timezone.get_current_timezone(), {}
    for columns in _without_overlap(items):
        column = Case(*(When(about(items[index]), then=index) for index in columns))
        tallies = (
            Standing.objects.filter(assignment=link.code)
            .values_list("learner", column)
            .annotate(done=Count("done_at"), last=Max(Coalesce("done_at", "changed_at")))
            .annotate(with_partner=Count("id", filter=Q(shared=True)))
        )
        for learner, index, done, last, with_partner in tallies:
            found[learner, index] = (done, last.astimezone(zone).date(), with_partner > 0)
    # A class has thousands of cells but few kinds, so equal ones share their words.
    kinds: dict[Cell, Cell] = {}

    def cell(pupil: Pupil, index: int) -> Cell:
        done, day, shared = found.get((pupil.learner_id, index), (0, None, False))
        made = Cell(done, len(items[index].activities), day, shared)
        return kinds.setdefault(made, made)

    pupils = link.classroom.pupils.all()
    return [Row(pupil, [cell(pupil, index) for index in range(len(items))]) for pupil in pupils]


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


def _class_standings(link: Link) -> QuerySet[Standing]:
    return Standing.objects.filter(
        assignment=link.code, learner__pupil__classroom=link.classroom_id
    )


def commonest_mistakes(link: Link) -> list[tuple[Mistake, int]]:
    """Each kind of mistake, with how many pupils made it."""
    standings = _class_standings(link).exclude(mistake_names="")
    rows = standings.values_list("learner__pupil__number", "mistake_names")
    made = {(pupil, name) for pupil, names in rows.distinct() for name in names.split()}
    counts = Counter(sorted(name for _pupil, name in made))
    return [(Mistake(name), count) for name, count in counts.most_common(MOST_MISTAKES_SHOWN)]


def fingerprint(link: Link) -> str:
    """Changes whenever the results might have, and costs far less than they do."""
    work = Standing.objects.filter(assignment=link.code).aggregate(
        Count("id"), Count("done_at"), Max("changed_at"), mistakes=Sum(Length("mistake_names"))
    )
    pupils = link.classroom.pupils.aggregate(Count("id"), Max("id"))
    return f"{crc32(repr((work, pupils, link.addresses, link.removed)).encode()):x}"


def done_by(link: Link, learner: UUID) -> set[Topic]:
    done = Standing.objects.filter(learner=learner, assignment=link.code).exclude(done_at=None)
    return {Topic(*row) for row in done.values_list("kind", "subject")}


def solved_elsewhere(link: Link, holder: Holder) -> date | None:
    """The day it turned to done, if none of the learner's tries through the link did that."""
    same = {"learner": holder.learner_id, "kind": holder.kind, "subject": holder.subject}
    if Holder.objects.filter(assignment=link.code, **same).exclude(completed_at=None).exists():
        return None
    done = Standing.objects.filter(assignment=link.code, **same).values_list("done_at", flat=True)
    return timezone.localdate(at) if (at := done.first()) else None


def tally(tasks: list[Task]) -> tuple[int, int]:
    """How many items are done, out of those that have something to play."""
    graded = [one for one in tasks if one.item.activities]
    return sum(not one.to_do for one in graded), len(graded)
