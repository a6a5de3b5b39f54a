"""The drill's ring as a teacher sees it: only from work through their links."""

from puzzles.drill import records
from puzzles.drill.facts import Ring
from puzzles.drill.ring import Drawing, drawing_of
from tutorial.classroom.models import Link, Pupil
from tutorial.classroom.results.tasks import class_seats
from tutorial.classroom.results.tries import class_work


def of_link(link: Link) -> Drawing | None:
    return _drawn(records.ring_of_class(class_seats(link)))


def of_pupil(pupil: Pupil) -> Drawing | None:
    return _drawn(records.ring_of_learner(class_work(pupil)))


def _drawn(ring: Ring | None) -> Drawing | None:
    return drawing_of(ring, is_own=False) if ring else None
