from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from speedsite.web.http.exchange import Handler

OFFSET_COOKIE = "utc-offset"
_ZONES = {
    str(minutes): timezone.get_fixed_timezone(minutes)
    for minutes in range(-12 * 60, 14 * 60 + 1, 15)
}


def local_time(get_response: Handler) -> Handler:
    """Dates are the device's own, by the offset that its script put in a cookie."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        timezone.activate(_ZONES.get(request.COOKIES.get(OFFSET_COOKIE, ""), _ZONES["0"]))
        return get_response(request)

    return middleware
