"""Who may work through a lesson link."""

import re
from functools import partial
from uuid import UUID

from django.core.exceptions import BadRequest
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from speedsite.board.routes import closed_link, follow
from speedsite.learners.codes import tidy
from speedsite.learners.identity import learner_id
from speedsite.web.errors import refuse
from speedsite.web.framing import is_embedded
from speedsite.web.prepared import Blank, Prepared
from speedsite.web.requests import Request
from tutorial.classroom.keys import classes_of
from tutorial.classroom.models import Link, Pupil
from tutorial.classroom.room.tablet import notice, partner_of

_CODE = re.compile(r"[A-Z0-9]{0,32}")
_PUPIL = Prepared(
    lambda: Pupil.objects.filter(learner=Blank("learner", UUID), classroom=Blank("classroom", UUID))
)
_LINK = Prepared(
    lambda: Link.objects.select_related("classroom__room").filter(code=Blank("code", str))
)


def find_link(typed: str) -> Link | None:
    return _LINK.first(code=tidy(typed))


def is_pupil(request: HttpRequest, link: Link) -> bool:
    return bool(_PUPIL.first(learner=learner_id(request), classroom=link.classroom_id))


def belongs(request: HttpRequest, link: Link) -> bool:
    return not link.classroom.has_pupils or is_pupil(request, link)


def may_work(request: HttpRequest, link: Link) -> bool:
    return (not link.closed and belongs(request, link)) or is_preview(request, link)


def is_preview(request: HttpRequest, link: Link) -> bool:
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


def link_followed(request: HttpRequest) -> Link | None:
    link: Link | None = vars(request).get("link")
    return link


class AssignmentMiddleware(MiddlewareMixin):
    """Puts a request with `?assignment=` on that link's route, if it may go there."""

    def process_view(self, request: Request, *view: object) -> HttpResponse | None:
        code = request.GET.get("assignment", "")
        if not _CODE.fullmatch(code):
            raise BadRequest("the assignment is not a code")
        if not code or is_embedded(request):
            return None
        link = find_link(code)
        if request.method != "POST":
            # Work that would never reach the results goes to the link's own page, which says why.
            if not (link and may_work(request, link)):
                return redirect("link", code)
        elif link is None:
            # It was deleted under an open board, which carries on as the learner's own.
            return None
        elif link.closed and not is_preview(request, link):
            refusal = closed_link()
            return refuse(request, refusal.status, str(refusal))
        else:
            notice(request, link)
        vars(request)["link"] = link
        follow(request, link.route._replace(find_partner=partial(_partners_id, request, link)))
        return None


def _partners_id(request: HttpRequest, link: Link) -> UUID | None:
    partner = partner_of(request, link)
    return partner.learner_id if partner else None


def is_teacher(request: HttpRequest, link: Link) -> bool:
    return classes_of(request).filter(id=link.classroom_id).exists()
