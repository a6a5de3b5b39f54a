"""Every request passes here: who it is from, in which language, and whether it may go on."""

import re
from contextlib import suppress
from urllib.parse import urlsplit
from uuid import UUID

from django.core.exceptions import BadRequest
from django.db import InterfaceError, OperationalError
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from speedsite.attempts.contract.viewer import LINK_PARAMETER
from speedsite.board.routes import set_route
from speedsite.learners.visitor import Proof
from speedsite.web.guards.access import access_of
from speedsite.web.guards.refusals import RefusedError
from speedsite.web.server.errors import REFUSALS, refusal
from tutorial.classroom.models import Link
from tutorial.classroom.visitors import membership
from tutorial.classroom.visitors.desk import COOKIE, ClassRequest, Desk
from tutorial.classroom.visitors.languages import speak_pupils_language

_CODE = re.compile(r"[A-Z0-9]{0,32}")


class DoorMiddleware(MiddlewareMixin):
    def process_request(self, request: ClassRequest) -> HttpResponse | None:
        request.desk = Desk(request.visitor, request.COOKIES.get(COOKIE, ""))
        try:
            request.desk.read_tablet()
        except REFUSALS as error:
            return refusal(request, error)
        # A teacher who has tried a pupil's slip must still be able to read their own pages.
        if not request.path.startswith("/teach/"):
            # The view meets the same fault, and says so.
            with suppress(OperationalError, InterfaceError):
                speak_pupils_language(request)
        return None

    def process_view(self, request: ClassRequest, *view: object) -> HttpResponse | None:
        try:
            return _admit(request) or _keep_a_pick_to_class_work(request)
        except REFUSALS as error:
            return refusal(request, error)

    def process_response(self, request: ClassRequest, response: HttpResponse) -> HttpResponse:
        # The cookie goes with the page that says why, as the learner's does.
        if request.desk.was_sent_out and not response.has_header("Location"):
            request.visitor.cookies.setdefault(COOKIE, "")
        return response


def admit_move(request: ClassRequest) -> None:
    """The same door, with no query for a move that is the visitor's own affair."""
    request.desk = desk = Desk(request.visitor, request.COOKIES.get(COOKIE, ""))
    link = membership.link_with(request, _code_named(request))
    if desk.holds_a_pick:
        desk.read_tablet()
    speak_pupils_language(request)
    if desk.was_sent_out:
        raise RefusedError(409, request.visitor.message)
    _admit_post(request, link)


def _admit(request: ClassRequest) -> HttpResponse | None:
    code = _code_named(request)
    link = membership.link_with(request, code)
    if request.method == "POST":
        _admit_post(request, link)
    elif link and membership.may_work(request, link):
        _go_through(request, link)
    elif code:
        # Work that would never reach the results goes to the link's own page, which says why.
        return redirect("link", code)
    return None


def _admit_post(request: ClassRequest, link: Link | None) -> None:
    # A link may be deleted under an open board, which then carries on as the learner's own.
    if link is None:
        return
    if link.closed and not membership.is_preview(request, link):
        raise membership.closed_link()
    if membership.must_be_asked(request, link):
        raise RefusedError(409, _("Your class has begun. Reload, and tap your animal."))
    _go_through(request, link)


def _code_named(request: ClassRequest) -> str:
    code = request.GET.get(LINK_PARAMETER, "")
    if not _CODE.fullmatch(code):
        raise BadRequest("the assignment is not a code")
    return "" if request.visitor.is_embedded else code


def _go_through(request: ClassRequest, link: Link) -> None:
    request.desk.link = link
    set_route(request, link.route._replace(partner=_partners_id(request.desk, link)))


def _partners_id(desk: Desk, link: Link) -> UUID | None:
    partner = desk.partner_in(link)
    return partner.learner_id if partner else None


def _keep_a_pick_to_class_work(request: ClassRequest) -> HttpResponse | None:
    if request.visitor.proof is not Proof.PICK or _is_open_to_a_pick(request):
        return None
    context = {"title": _("This needs your own code")}
    return render(request, "classroom/room/class_work_only.html", context, status=403)


def _is_open_to_a_pick(request: ClassRequest) -> bool:
    if (picked := access_of(request).picked) == "always":
        return True
    link = request.desk.link
    if not (link and membership.is_pupil(request, link)):
        return False
    addresses = [*link.addresses, *(one.url for item in link.items for one in item.activities)]
    return picked == "in a link" or request.path in {urlsplit(one).path for one in addresses}
