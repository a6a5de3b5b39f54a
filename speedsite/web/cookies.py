from django.conf import settings
from django.http import HttpResponseBase

LONGEST_SECONDS = 400 * 24 * 3600  # The most that browsers allow.


def set_cookie(
    response: HttpResponseBase, name: str, value: str, seconds: int = LONGEST_SECONDS
) -> None:
    response.set_cookie(
        name, value, seconds, secure=settings.BEHIND_HTTPS, httponly=True, samesite="Lax"
    )
