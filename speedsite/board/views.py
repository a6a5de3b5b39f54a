from django.core.signing import BadSignature
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from speedsite.attempts.activity import Activity, UnknownActivityError, load
from speedsite.attempts.store import after_action, someone_elses
from speedsite.attempts.tickets import Ticket, read_ticket
from speedsite.board.form import read_action
from speedsite.board.render import draw_board
from speedsite.board.sprite import sprite
from speedsite.learners.identity import visitor
from speedsite.web import limits
from speedsite.web.refusals import RefusedError, require_own_origin
from speedsite.web.requests import Request


@csrf_exempt
@require_POST
def play(request: Request) -> HttpResponse:
    require_own_origin(request)
    signed = request.POST.get("ticket", "")
    ticket, activity = _honour(signed)
    # A browser that refuses cookies still plays, as nobody.
    learner = ticket.learner and visitor(request).presented
    if learner and learner != ticket.learner:
        raise someone_elses()

    def spend_allowance() -> None:
        limits.ATTEMPTS_BY_ADDRESS.spend(limits.address(request))
        if learner:
            limits.ATTEMPTS_BY_LEARNER.spend(learner)

    action = read_action(request.POST)
    with after_action(activity, ticket, learner, action, spend_allowance) as attempt:
        if not request.htmx:
            return redirect(activity.link(attempt.assignment, attempt=attempt.id.hex))
        board = draw_board(activity, attempt, signed, arriving=False)
    return HttpResponse(board, headers={"Cache-Control": "no-store"})


@cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)
def art(request: HttpRequest, digest: str) -> HttpResponse:
    return HttpResponse(sprite(), content_type="image/svg+xml")


def _honour(signed: str) -> tuple[Ticket, Activity]:
    try:
        ticket = read_ticket(signed)
        activity = load(ticket.activity)
        if activity.version == ticket.version:
            return ticket, activity
    except (BadSignature, UnknownActivityError):
        pass
    raise RefusedError(409, _("This page is out of date. Reload to carry on."))
