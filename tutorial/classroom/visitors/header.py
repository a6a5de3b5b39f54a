"""The strip that says on every page who is playing, for a pupil or on a shared device."""

from typing import NamedTuple

from speedsite.learners.device import is_shared
from speedsite.learners.visitor import Request
from speedsite.web.http.framing import is_embedded
from tutorial.classroom.models import Link, Pupil
from tutorial.classroom.results.tasks import tally
from tutorial.classroom.visitors.languages import presented_pupil
from tutorial.classroom.visitors.membership import link_followed, work_address
from tutorial.classroom.visitors.people import Person, current_player
from tutorial.classroom.visitors.tablet import partner_of
from tutorial.classroom.visitors.to_do import tasks_here


class ClassHeader(NamedTuple):
    player: Pupil | Person | None
    partner: Pupil | None
    """Only on the class's pages, because only its work counts for both."""
    link: Link | None
    """The link that this page belongs to."""
    homework: str | None
    """The way back to the class's work, from any other page."""
    done: int
    total: int


def class_header(request: Request) -> dict[str, object]:
    if is_embedded(request):
        return {}
    learner = request.visitor.learner
    pupil = presented_pupil(request)
    player = pupil or (current_player(request) if is_shared(request) else None)
    link = link_followed(request)
    homework = work_address(learner) if pupil and not link else None
    done, total = tally(tasks_here(request, link)) if link else (0, 0)
    is_list = request.resolver_match and request.resolver_match.url_name in ("link", "homework")
    partner = partner_of(request, link) if link or is_list else None
    header = ClassHeader(player, partner, link, homework, done, total)
    return {
        "class_header": header if player or link else None,
        "visitors_message": request.visitor.message,
    }
