from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.cache import add_never_cache_headers

from speedsite.learners.identity import COOKIE, read_uuid, set_lasting_cookie, visitor

Handler = Callable[[HttpRequest], HttpResponseBase]

OFFSET_COOKIE = "utc-offset"
OFFSET_MINUTES = {str(minutes): minutes for minutes in range(-12 * 60, 14 * 60 + 1, 15)}


def identity(get_response: Handler) -> Handler:
    """Read the learner and their time zone from cookies; renew the learner's on personal pages."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        who = visitor(request)
        who.presented = read_uuid(request.COOKIES.get(COOKIE, ""))
        offset = OFFSET_MINUTES.get(request.COOKIES.get(OFFSET_COOKIE, ""), 0)
        timezone.activate(timezone.get_fixed_timezone(offset))
        response = get_response(request)
        if who.current and not who.embedded:
            add_never_cache_headers(response)
            # A background request that answered late would undo what another tab had just set.
            if "HTTP_HX_REQUEST" not in request.META:
                for name, value in {COOKIE: who.current.hex, **who.cookies}.items():
                    set_lasting_cookie(response, name, value)
        return response

    return middleware
