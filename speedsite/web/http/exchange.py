"""What every middleware needs of a request and its response."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]
LONGEST_COOKIE_SECONDS = 400 * 24 * 3600  # The most that browsers allow.


def is_from_script(request: HttpRequest) -> bool:
    """Whether a page's script sent it, as htmx does, and wants a part and not a whole page."""
    return bool(request.META.get("HTTP_HX_REQUEST") == "true")


def set_cookie(
    response: HttpResponseBase, name: str, value: str, seconds: int = LONGEST_COOKIE_SECONDS
) -> None:
    response.set_cookie(
        name, value, seconds, secure=settings.BEHIND_HTTPS, httponly=True, samesite="Lax"
    )
