"""Who has done what through a link. The number of queries does not depend on the class."""

from collections import Counter, defaultdict
from datetime import date
from typing import NamedTuple
from uuid import UUID
from zlib import crc32

from django.db.models import Case, Count, Max, Q, QuerySet, Sum, When
from django.db.models.functions import Coalesce
from django.utils import timezone

from speedsite.attempts.activity import Activity
from speedsite.attempts.mistakes import Mistake
from speedsite.attempts.models import Attempt, Result
from tutorial.classroom.catalogue import Item
from tutorial.classroom.models import Link, Pupil

# A game or match counts once it is played out; a step or a puzzle, once it is solved.
_IS_GAME = Q(activity__startswith="practice:")
DONE = (~_IS_GAME & Q(result=Result.WON)) | (_IS_GAME & ~Q(result="") & Q(memo__match_over=True))
MOST_MISTAKES_SHOWN = 5


class Cell(NamedTuple):
    done: int
    total: int
    day: date | None
    """When it was last worked on; None if it never was."""

    @property
    def status(self) -> str:
        return "not-started" if not self.day else "done" if self.done == self.total else "started"


class Row(NamedTuple):
    pupil: Pupil
    cells: list[Cell]


class Standing(NamedTuple):
    """One learner at one item of a link."""

    item: Item
    to_do: list[Activity]

    @property
    def done(self) -> int:
        return len(self.item.activities) - len(self.to_do)

    def url(self, assignment: str) -> str:
        activities = self.to_do or self.item.activities
        return activities[0].link(assignment) if activities else self.item.address


def graded_items(link: Link) -> list[Item]:
    return [item for item in link.items if item.activities]


def class_attempts(link: Link) -> QuerySet[Attempt]:
    return Attempt.objects.filter(assignment=link.code, learner__pupil__classroom=link.classroom_id)


def grid(link: Link) -> list[Row]:
    items = graded_items(link)
    columns = Case(*(When(activity__in=item.keys, then=index) for index, item in enumerate(items)))
    tallies = (
        Attempt.objects.filter(assignment=link.code)
        .values_list("learner", columns)
        .annotate(
            done=Count("activity", distinct=True, filter=DONE),
            last=Max(Coalesce("finished_at", "started_at")),
        )
    )
    zone = timezone.get_current_timezone()
    totals = [len(item.activities) for item in items]
    cells: dict[UUID, list[Cell]] = defaultdict(lambda: [Cell(0, total, None) for total in totals])
    for learner, column, done, last in tallies if items else ():
        if column is not None:
            cells[learner][column] = Cell(done, totals[column], last.astimezone(zone).date())
    return [Row(pupil, cells[pupil.learner_id]) for pupil in link.classroom.pupils.all()]


def commonest_mistakes(link: Link) -> list[tuple[Mistake, int]]:
    """Each kind of mistake, with how many pupils made it."""
    rows = class_attempts(link).exclude(slips="").values_list("learner__pupil__number", "slips")
    made = {(pupil, name) for pupil, names in rows.distinct() for name in names.split()}
    counts = Counter(sorted(name for _pupil, name in made))
    return [(Mistake(name), count) for name, count in counts.most_common(MOST_MISTAKES_SHOWN)]


def fingerprint(link: Link) -> str:
    """Changes whenever the results might have, and costs far less than they do."""
    work = Attempt.objects.filter(assignment=link.code).aggregate(Sum("revision"))
    pupils = link.classroom.pupils.aggregate(Count("id"), Max("id"))
    columns = crc32(" ".join(link.addresses).encode())
    return "-".join(map(str, (*work.values(), *pupils.values(), columns)))


def done_by(link: Link, learner: UUID) -> set[str]:
    attempts = Attempt.objects.filter(DONE, learner=learner, assignment=link.code)
    return set(attempts.values_list("activity", flat=True))


def standings(link: Link, learner: UUID) -> list[Standing]:
    done = done_by(link, learner)
    return [
        Standing(item, [activity for activity in item.activities if activity.key not in done])
        for item in link.items
    ]


def tally(items: list[Standing]) -> tuple[int, int]:
    """How many items are done, out of those that have something to play."""
    graded = [one for one in items if one.item.activities]
    return sum(not one.to_do for one in graded), len(graded)
