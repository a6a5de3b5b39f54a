from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django_htmx.middleware import HtmxDetails


class Request(HttpRequest):
    """A request as the middleware hands it on."""

    htmx: HtmxDetails


Handler = Callable[[Request], HttpResponseBase]
