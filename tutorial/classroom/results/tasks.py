"""What has been done through a link, and by whom."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet

from speedsite.attempts.contract.activity import Activity
from speedsite.attempts.keys import Topic
from speedsite.attempts.models import Participant, Standing
from speedsite.web import sql
from tutorial.classroom.models import Link
from tutorial.classroom.plans.catalogue import Item, stored_items, told_apart
from tutorial.classroom.results import class_play

_DONE = """SELECT kind, subject FROM attempts_standing
    WHERE learner_id = %s AND link_code = %s AND done_at IS NOT NULL"""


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


def current_items(link: Link) -> list[Item]:
    """Its list, and then whatever the class has played together."""
    return graded_items(link) + class_play.items(link)


def columns(link: Link) -> list[Item]:
    """Everything that has results to show."""
    return current_items(link) + removed_items(link)


def removed_items(link: Link) -> list[Item]:
    """What was edited out, where it has results that nothing still in the link shows."""
    if not link.removed:
        return []
    worked = class_standings(link).values_list("kind", "subject").distinct()
    unshown = {Topic(*row) for row in worked}.difference(*(item.topics for item in link.items))
    items = (item for address in link.removed for item in stored_items([address]))
    return told_apart([item for item in items if unshown.intersection(item.topics)])


def class_seats(link: Link) -> QuerySet[Participant]:
    seats = Participant.objects.filter(
        link_code=link.code, learner__pupil__classroom=link.classroom_id
    )
    return seats.order_by("id")


def seats_at(link: Link, item: Item) -> QuerySet[Participant]:
    if isinstance(item, class_play.ClassItem):
        return class_play.seats(link).filter(kind=item.topics[0].kind).order_by("id")
    return class_seats(link).filter(about(item.topics))


def about(topics: Sequence[Topic]) -> Q:
    """Seats or standings at any of one item's topics, which are all of one kind."""
    return Q(kind=topics[0].kind, subject__in=[topic.subject for topic in topics])


def class_standings(link: Link) -> QuerySet[Standing]:
    return Standing.objects.filter(link_code=link.code, learner__pupil__classroom=link.classroom_id)


def done_by(link: Link, learner: UUID) -> set[Topic]:
    return {Topic(*row) for row in sql.fetch(_DONE, learner, link.code)}


def tally(tasks: list[Task]) -> tuple[int, int]:
    """How many items are done, out of those that have something to play."""
    graded = [one for one in tasks if one.item.activities]
    return sum(not one.to_do for one in graded), len(graded)
