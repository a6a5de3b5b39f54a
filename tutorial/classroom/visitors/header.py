"""The strip that says on every page who is playing, for a pupil or on a shared device."""

from typing import NamedTuple

from speedsite.learners.device import is_shared
from speedsite.web.http.framing import is_embedded
from tutorial.classroom.models import Link, Pupil
from tutorial.classroom.results.tasks import tally
from tutorial.classroom.visitors.desk import ClassRequest
from tutorial.classroom.visitors.membership import work_address
from tutorial.classroom.visitors.people import Person, current_person
from tutorial.classroom.visitors.to_do import tasks_here


class ClassHeader(NamedTuple):
    player: Pupil | Person | None
    partner: Pupil | None
    """Only on the class's pages, because only its work counts for both. Its lists add their own."""
    link: Link | None
    """The link that this page belongs to."""
    homework: str | None
    """The way back to the class's work, from any other page."""
    done: int
    total: int


def class_header(request: ClassRequest) -> dict[str, object]:
    if is_embedded(request):
        return {}
    learner, desk = request.visitor.learner, request.desk
    pupil, link = desk.pupil, desk.link
    player = pupil or (current_person(request) if is_shared(request) else None)
    homework = work_address(learner) if pupil and not link else None
    done, total = tally(tasks_here(request, link)) if link else (0, 0)
    partner = desk.partner_in(link) if link else None
    header = ClassHeader(player, partner, link, homework, done, total)
    return {
        "class_header": header if player or link else None,
        "visitors_message": request.visitor.message,
    }
