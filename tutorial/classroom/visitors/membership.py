"""Who may work through a lesson link."""

import re
from functools import partial
from uuid import UUID

from django.core.exceptions import BadRequest
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from speedsite.attempts.contract.viewer import LINK_PARAMETER
from speedsite.board.routes import closed_link, set_route
from speedsite.learners.codes import tidy
from speedsite.learners.visitor import Request
from speedsite.web import sql
from speedsite.web.guards import limits
from speedsite.web.http.framing import is_embedded
from speedsite.web.server.errors import REFUSALS, refusal
from tutorial.classroom.models import Classroom, DeletedLink, Link
from tutorial.classroom.room.models import Room, put_room
from tutorial.classroom.teachers.keys import classes_of
from tutorial.classroom.visitors.tablet import notice, partner_of

_CODE = re.compile(r"[A-Z0-9]{0,32}")
_PUPIL = "SELECT 1 FROM classroom_pupil WHERE learner_id = %s AND classroom_id = %s"
_LINK = sql.Select[Link, Classroom, Room | None](
    """FROM classroom_link link
    JOIN classroom_classroom classroom ON classroom.id = link.classroom_id
    LEFT JOIN room_room room ON room.classroom_id = classroom.id WHERE link.code = %s""",
    link=Link,
    classroom=Classroom,
    room=Room,
)


def find_link(request: Request, typed: str) -> Link | None:
    """A code that was never a link's counts as a wrong guess, at whatever address it is tried."""
    if not (code := tidy(typed)):
        return None
    for link, classroom, room in _LINK.all(code):
        link.classroom = put_room(classroom, room)
        return link
    if not DeletedLink.objects.filter(code=code).exists():
        limits.WRONG_CODES.spend(limits.address(request))
    return None


def is_pupil(request: Request, link: Link) -> bool:
    return bool(sql.fetch(_PUPIL, request.visitor.learner, link.classroom_id))


def belongs(request: Request, link: Link) -> bool:
    return not link.classroom.has_pupils or is_pupil(request, link)


def may_work(request: Request, link: Link) -> bool:
    return (not link.closed and belongs(request, link)) or is_preview(request, link)


def is_preview(request: Request, link: Link) -> bool:
    """The teacher's own work, which stays out of the results: only pupils' reaches them."""
    return is_teacher(request, link) and not is_pupil(request, link)


def open_links(learner: UUID) -> QuerySet[Link]:
    """Those of the learner's class, newest first."""
    return Link.objects.filter(classroom__pupils__learner=learner, closed=False)


def work_address(learner: UUID) -> str | None:
    """Where a pupil finds all that their teacher has set."""
    match list(open_links(learner)[:2]):
        case []:
            return None
        case [only]:
            return only.get_absolute_url()
    return reverse("homework")


def link_followed(request: Request) -> Link | None:
    link: Link | None = vars(request).get("link")
    return link


class AssignmentMiddleware(MiddlewareMixin):
    """Puts a request with `?assignment=` on that link's route, if it may go there."""

    def process_view(self, request: Request, *view: object) -> HttpResponse | None:
        try:
            if request.method != "POST":
                return _admit_page(request)
            admit_post(request)
        except REFUSALS as error:
            return refusal(request, error)
        return None


def admit_post(request: Request) -> None:
    # A link may be deleted under an open board, which then carries on as the learner's own.
    if link := find_link(request, _code_named(request)):
        if link.closed and not is_preview(request, link):
            raise closed_link()
        notice(request, link)
        _follow(request, link)


def _admit_page(request: Request) -> HttpResponse | None:
    if not (code := _code_named(request)):
        return None
    link = find_link(request, code)
    # Work that would never reach the results goes to the link's own page, which says why.
    if not (link and may_work(request, link)):
        return redirect("link", code)
    _follow(request, link)
    return None


def _code_named(request: Request) -> str:
    code = request.GET.get(LINK_PARAMETER, "")
    if not _CODE.fullmatch(code):
        raise BadRequest("the assignment is not a code")
    return "" if is_embedded(request) else code


def _follow(request: Request, link: Link) -> None:
    vars(request)["link"] = link
    set_route(request, link.route._replace(find_partner=partial(_partners_id, request, link)))


def _partners_id(request: Request, link: Link) -> UUID | None:
    partner = partner_of(request, link)
    return partner.learner_id if partner else None


def is_teacher(request: Request, link: Link) -> bool:
    return classes_of(request).filter(id=link.classroom_id).exists()
