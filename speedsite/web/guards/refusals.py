from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _


class RefusedError(Exception):
    """Ends a request with this status, and with the message shown to the user."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def require_own_origin(request: HttpRequest) -> None:
    """Stands in for a CSRF token where a post may come from an embed, which has no cookies."""
    origin = request.META.get("HTTP_ORIGIN") or "missing"
    if origin != settings.PUBLIC_URL and origin.partition("://")[2] != request.get_host():
        raise RefusedError(403, _("Moves must come from this site's own page."))
