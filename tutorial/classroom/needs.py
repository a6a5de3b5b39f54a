"""Who needs the teacher: pupils who are stuck, and the mistakes that the class makes."""

from collections import defaultdict
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from django.utils import timezone

from speedsite.attempts.keys import Topic
from speedsite.attempts.mistakes import Mistake, read_mistakes
from speedsite.attempts.models import Standing
from tutorial.classroom.catalogue import Item
from tutorial.classroom.grid import is_stuck
from tutorial.classroom.models import Link, Pupil
from tutorial.classroom.results import class_standings

MOST_MISTAKES_SHOWN = 5
NOW = timedelta(minutes=15)
"""A pupil who has tried nothing for longer has most likely left."""


class Stuck(NamedTuple):
    pupil: Pupil
    column: int
    title: str
    mistake: Mistake | None
    """Their latest, if they have not only asked for hints."""


def is_stuck_now() -> Q:
    return is_stuck() & Q(changed_at__gt=timezone.now() - NOW)


def stuck_standings(link: Link) -> QuerySet[Standing]:
    return class_standings(link).filter(is_stuck())


def stuck_now(link: Link, items: list[Item], pupils: list[Pupil]) -> list[Stuck]:
    """Those who have not gone on to anything else. Whoever began first comes first."""
    if link.closed:
        return []
    work = Standing.objects.filter(assignment=link.code)
    later = work.filter(learner=OuterRef("learner"), changed_at__gt=OuterRef("changed_at"))
    # Only to save time: it leaves about one row a pupil to be checked for later work.
    last_times = work.values("learner").annotate(last=Max("changed_at")).values("last")
    found = work.filter(is_stuck_now(), changed_at__in=last_times).exclude(Exists(later))
    rows = found.order_by("begun_at", "id").values_list(
        "learner", "kind", "subject", "latest__mistake_names"
    )
    by_learner = {pupil.learner_id: pupil for pupil in pupils}
    places = {
        topic: (column, title)
        for column, item in enumerate(items)
        for topic, title in item.titles().items()
    }
    return [
        Stuck(by_learner[learner], *place, [None, *read_mistakes(names)][-1])
        for learner, kind, subject, names in rows
        if learner in by_learner and (place := places.get(Topic(kind, subject)))
    ]


def common_mistakes(link: Link) -> list[tuple[Mistake, list[int]]]:
    """The commonest first, each with the numbers of the pupils who made it."""
    standings = class_standings(link).exclude(mistake_names="")
    made: dict[Mistake, set[int]] = defaultdict(set)
    for number, names in standings.values_list(
        "learner__pupil__number", "mistake_names"
    ).distinct():
        for mistake in read_mistakes(names):
            made[mistake].add(number)
    commonest = sorted(made, key=lambda mistake: (-len(made[mistake]), mistake))
    return [(mistake, sorted(made[mistake])) for mistake in commonest[:MOST_MISTAKES_SHOWN]]
