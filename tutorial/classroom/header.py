"""The strip that tells a pupil, on every page, who they are playing as and how far they are."""

from typing import NamedTuple

from django.http import HttpRequest

from speedsite.learners.identity import learner_id, visitor
from speedsite.web.framing import is_embedded
from tutorial.classroom.membership import current_work, link_followed
from tutorial.classroom.models import Link, Pupil
from tutorial.classroom.results import tally, tasks_of


class ClassHeader(NamedTuple):
    pupil: Pupil | None
    link: Link | None
    """The link that this page belongs to."""
    homework: Link | None
    """The way back to the class's work, from any other page."""
    done: int
    total: int


def class_header(request: HttpRequest) -> dict[str, object]:
    if is_embedded(request):
        return {}
    learner = learner_id(request)
    pupil = Pupil.objects.filter(learner=learner).first() if visitor(request).presented else None
    link = link_followed(request)
    homework = current_work(learner) if pupil and not link else None
    done, total = tally(tasks_of(link, learner)) if link else (0, 0)
    header = ClassHeader(pupil, link, homework, done, total)
    return {
        "class_header": header if pupil or link else None,
        "learner_news": visitor(request).news,
    }
