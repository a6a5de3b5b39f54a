"""A pupil's latest tries at their class's work, for a teacher who must take some back."""

from typing import NamedTuple

from django.db.models import QuerySet

from speedsite.attempts.keys import Topic
from speedsite.attempts.models import Participant
from tutorial.classroom.models import Link, Pupil
from tutorial.classroom.results import class_play
from tutorial.classroom.results.tasks import columns
from tutorial.games.state import IN_CLASS

MOST_TRIES = 60


class Try(NamedTuple):
    participant: Participant
    link: Link
    title: str


def latest_tries(pupil: Pupil) -> list[Try]:
    """Newest first."""
    seats = list(class_work(pupil).order_by("-id")[:MOST_TRIES])
    ids = [seat.id for seat in seats]
    links = Link.objects.in_bulk({seat.link_code for seat in seats})
    titles = {
        (code, topic): title
        for code, link in links.items()
        for item in columns(link)
        for topic, title in item.titles().items()
    }
    in_class = {
        seat: Topic(kind, IN_CLASS)
        for link in links.values()
        for seat, kind in class_play.seats(link).filter(id__in=ids).values_list("id", "kind")
    }
    return [
        Try(seat, links[seat.link_code], title)
        for seat in seats
        if (title := titles.get((seat.link_code, in_class.get(seat.id, seat.topic))))
    ]


def class_work(pupil: Pupil) -> QuerySet[Participant]:
    codes = pupil.classroom.links.values("code")
    return Participant.objects.filter(learner=pupil.learner_id, link_code__in=codes)
