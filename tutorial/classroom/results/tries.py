"""A pupil's latest tries at their class's work, for a teacher who must take some back."""

from typing import NamedTuple

from django.db.models import QuerySet

from speedsite.attempts.models import Participant
from tutorial.classroom.models import Link, Pupil
from tutorial.classroom.results.tasks import columns

MOST_TRIES = 60


class Try(NamedTuple):
    participant: Participant
    link: Link
    title: str


def latest_tries(pupil: Pupil) -> list[Try]:
    """Newest first."""
    seats = list(class_work(pupil).order_by("-id")[:MOST_TRIES])
    links = Link.objects.in_bulk({seat.link_code for seat in seats})
    titles = {
        (code, topic): title
        for code, link in links.items()
        for item in columns(link)
        for topic, title in item.titles().items()
    }
    return [
        Try(seat, links[seat.link_code], title)
        for seat in seats
        if (title := titles.get((seat.link_code, seat.topic)))
    ]


def class_work(pupil: Pupil) -> QuerySet[Participant]:
    codes = pupil.classroom.links.values("code")
    return Participant.objects.filter(learner=pupil.learner_id, link_code__in=codes)
