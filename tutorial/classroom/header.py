"""The strip that tells a pupil, on every page, who they are playing as and how far they are."""

from typing import NamedTuple

from django.http import HttpRequest

from speedsite.board.render import assignment_in
from speedsite.learners.identity import learner_id, visitor
from tutorial.classroom.membership import current_work
from tutorial.classroom.models import Link, Pupil
from tutorial.classroom.results import done_by, graded_items


class ClassHeader(NamedTuple):
    pupil: Pupil | None
    link: Link | None
    """The link that this page belongs to."""
    homework: Link | None
    """The way back to the class's work, from any other page."""
    done: int
    total: int


def class_header(request: HttpRequest) -> dict[str, ClassHeader | None]:
    who = visitor(request)
    if who.embedded:
        return {}
    learner = learner_id(request)
    pupil = Pupil.objects.filter(learner=learner).first() if who.presented else None
    code = assignment_in(request)
    link = Link.objects.filter(code=code).first() if code else None
    homework = current_work(learner) if pupil and not link else None
    finished = done_by(link, learner) if link else set()
    done = [finished.issuperset(item.keys) for item in graded_items(link)] if link else []
    return {
        "class_header": ClassHeader(pupil, link, homework, sum(done), len(done))
        if pupil or link
        else None
    }
