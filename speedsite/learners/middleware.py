import re
from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import set_script_prefix
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.views.decorators.clickjacking import xframe_options_exempt

from speedsite.learners.identity import COOKIE, read_uuid, set_lasting_cookie, visitor

Handler = Callable[[HttpRequest], HttpResponseBase]

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'"
EMBED = "/embed"
EMBEDDABLE = re.compile(r"/(learn|puzzles|practice|play)(/|$)")
OFFSET_COOKIE = "utc-offset"
OFFSET_MINUTES = {str(minutes): minutes for minutes in range(-12 * 60, 14 * 60 + 1, 15)}


def framing(get_response: Handler) -> Handler:
    """Serve /embed/x as /x for a frame, and forbid framing anything else."""
    framed = xframe_options_exempt(get_response)

    def embed(request: HttpRequest) -> HttpResponseBase:
        request.path_info = request.path_info.removeprefix(EMBED)
        if not EMBEDDABLE.match(request.path_info):
            raise Http404
        visitor(request).embedded = True
        request.COOKIES = {}
        # The script prefix keeps every link inside /embed/.
        set_script_prefix(EMBED)
        try:
            return framed(request)
        finally:
            set_script_prefix("/")

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path_info.startswith(f"{EMBED}/"):
            response, policy = embed(request), POLICY
        else:
            response, policy = get_response(request), f"{POLICY}; frame-ancestors 'none'"
        response["Content-Security-Policy"] = policy
        return response

    return middleware


def identity(get_response: Handler) -> Handler:
    """Read the learner and their time zone from cookies; renew the learner's on personal pages."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        who = visitor(request)
        who.presented = read_uuid(request.COOKIES.get(COOKIE, ""))
        offset = OFFSET_MINUTES.get(request.COOKIES.get(OFFSET_COOKIE, ""), 0)
        timezone.activate(timezone.get_fixed_timezone(offset))
        response = get_response(request)
        if who.current and not who.embedded:
            for name, value in {COOKIE: who.current.hex, **who.cookies}.items():
                set_lasting_cookie(response, name, value)
            add_never_cache_headers(response)
        return response

    return middleware
