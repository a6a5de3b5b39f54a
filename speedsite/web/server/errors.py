"""Every way of saying no: a line of text for the board's script, a page for everyone else."""

import logging

from django.core.exceptions import BadRequest, PermissionDenied, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from speedsite.web.guards.refusals import RefusedError
from speedsite.web.http.exchange import is_from_script
from speedsite.web.http.framing import framing_context
from speedsite.web.http.release import is_from_another_release
from speedsite.web.server.lanes import is_behind_a_failure, note_failure

logger = logging.getLogger(__name__)

REFUSALS = (RefusedError, OperationalError, InterfaceError)


def refuse(request: HttpRequest, status: int, message: str) -> HttpResponse:
    if is_from_script(request):
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    # Rendered without context processors, so that the page needs neither a cookie nor the database.
    context = {"status": status, "message": message, "request": request, **framing_context(request)}
    page = render_to_string("error.html", context)
    return HttpResponse(page, status=status)


class RefusalMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        return _cannot_save(request) if is_behind_a_failure(request) else None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refusal(request, error) if isinstance(error, REFUSALS) else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # After the view, so that the move is saved even if the page is never reloaded.
        if is_from_another_release(request) and response.status_code < 300:
            return refuse(request, 412, _("The site has been updated. Reload to carry on."))
        return response


def refusal(request: HttpRequest, error: Exception) -> HttpResponse:
    """The answer to one of `REFUSALS`."""
    if isinstance(error, RefusedError):
        return refuse(request, error.status, str(error))
    logger.error("The database refused a request: %s", error)
    note_failure(request)
    return _cannot_save(request)


def _cannot_save(request: HttpRequest) -> HttpResponse:
    message = _("The site cannot save just now. Nothing is lost. Try again in a moment.")
    response = refuse(request, 503, message)
    response["Retry-After"] = "2"
    return response


def bad_request(request: HttpRequest, exception: BadRequest | SuspiciousOperation) -> HttpResponse:
    return refuse(request, 400, _("That request is too big or is not one that this site can read."))


def forbidden(request: HttpRequest, exception: PermissionDenied) -> HttpResponse:
    return refuse(request, 403, str(exception) or _("This page is private."))


def not_found(request: HttpRequest, exception: Http404) -> HttpResponse:
    return refuse(request, 404, _("There is no page at this address. Is there a typing mistake?"))


def server_error(request: HttpRequest) -> HttpResponse:
    return refuse(request, 500, _("Something broke on our side. Your saved progress is safe."))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refuse(request, 403, _("This form needs cookies, or is too old. Go back and reload it."))
