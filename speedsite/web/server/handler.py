"""Django's WSGI handler, guarded against headers that it reads before any middleware runs."""

from typing import Any

from django.core.exceptions import DisallowedHost
from django.core.handlers import wsgi
from django.db import connection
from django.http import HttpResponseBase

LONGEST_HOST = 253 + len(":65535")


class GuardedRequest(wsgi.WSGIRequest):
    def __init__(self, environ: dict[str, Any]) -> None:
        # Every page is UTF-8. Django would decode with any codec that is named, even `hex`.
        kind, *parameters = environ.get("CONTENT_TYPE", "").split(";")
        boundary = [one for one in parameters if one.strip().lower().startswith("boundary=")]
        environ["CONTENT_TYPE"] = ";".join([kind, *boundary])
        super().__init__(environ)

    def get_host(self) -> str:
        host = super().get_host()
        if len(host) > LONGEST_HOST:
            raise DisallowedHost("the host is longer than any real name")
        return host


class GuardedHandler(wsgi.WSGIHandler):
    request_class = GuardedRequest

    def answer(self, environ: dict[str, Any]) -> HttpResponseBase:
        """Without WSGI's signals. They are a twentieth of a move, and only this much is needed."""
        try:
            return self.get_response(GuardedRequest(environ))
        finally:
            connection.close_if_unusable_or_obsolete()
