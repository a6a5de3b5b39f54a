from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]


def is_from_script(request: HttpRequest) -> bool:
    """Whether a page's script sent it, as htmx does, and wants a part and not a whole page."""
    return bool(request.META.get("HTTP_HX_REQUEST") == "true")
