"""The server's front. It does all the waiting, for a body or for news, and then calls Django.

Django's own async handler took over twice the CPU a request, so its WSGI one runs in a thread.
"""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http import HTTPStatus
from io import BytesIO
from typing import Any
from urllib.parse import parse_qs

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext, gettext_noop
from granian.rsgi import HTTPProtocol, ProtocolClosed, Scope

from speedsite.web.news import Mark, waiters
from speedsite.web.refusals import RefusedError

BODY_SECONDS = 10
THREADS_EACH = 2
"""Python runs one thread at a time; a second goes on while the first waits for the disk."""

Headers = list[tuple[str, str]]


class Front:
    def __init__(self, django: Callable[..., Any], locale_for: Callable[[str], str]) -> None:
        """`locale_for` reads Accept-Language, which is all that the front's own refusals go by."""
        self._django, self._locale_for = django, locale_for
        # Apart, so that a locked database holds up no page that only reads.
        self._readers = ThreadPoolExecutor(THREADS_EACH, "reader")
        self._writers = ThreadPoolExecutor(THREADS_EACH, "writer")

    async def __rsgi__(self, scope: Scope, client: HTTPProtocol) -> None:
        with suppress(ProtocolClosed):
            try:
                body = await _read_body(scope, client)
            except RefusedError as error:
                headers = [("content-type", "text/plain; charset=utf-8"), ("connection", "close")]
                with translation.override(
                    self._locale_for(scope.headers.get("accept-language", ""))
                ):
                    return client.response_str(error.status, headers, gettext(str(error)))
            mark = _awaited(scope)
            if mark and not await _wait_for_news(mark, client):
                return None
            threads = self._writers if scope.method == "POST" and not mark else self._readers
            loop, environ = asyncio.get_running_loop(), _environ(scope, body)
            return client.response_bytes(*await loop.run_in_executor(threads, self._call, environ))

    def _call(self, environ: dict[str, Any]) -> tuple[int, Headers, bytes]:
        answer: list[Any] = []

        def start_response(status: str, headers: Headers) -> None:
            answer.extend((int(status[:3]), [(name, value.strip()) for name, value in headers]))

        with closing(self._django(environ, start_response)) as response:
            return answer[0], answer[1], b"".join(response)


async def _read_body(scope: Scope, client: HTTPProtocol) -> bytes:
    promised = int(scope.headers.get("content-length", 0))
    if not promised and "transfer-encoding" not in scope.headers:
        return b""
    limit, body = settings.DATA_UPLOAD_MAX_MEMORY_SIZE, b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            if promised <= limit:
                async for chunk in client:
                    if len(body := body + chunk) > limit:
                        break
    except TimeoutError:
        raise RefusedError(
            HTTPStatus.REQUEST_TIMEOUT, gettext_noop("That took too long to arrive.")
        ) from None
    if max(promised, len(body)) > limit:
        raise RefusedError(
            HTTPStatus.BAD_REQUEST, gettext_noop("That request is too big for this site.")
        )
    if len(body) < promised:
        raise RefusedError(HTTPStatus.BAD_REQUEST, gettext_noop("That request was cut short."))
    return body


def _awaited(scope: Scope) -> Mark | None:
    if "wait=" not in scope.query_string:
        return None
    return Mark.read(parse_qs(scope.query_string).get("wait", [""])[0])


async def _wait_for_news(mark: Mark, client: HTTPProtocol) -> bool:
    """False if the client has gone."""
    news = asyncio.ensure_future(waiters.wait(mark))
    gone = asyncio.ensure_future(client.client_disconnect())
    done, pending = await asyncio.wait((news, gone), return_when=asyncio.FIRST_COMPLETED)
    for other in pending:
        other.cancel()
    return gone not in done


def _environ(scope: Scope, body: bytes) -> dict[str, Any]:
    host, _colon, port = scope.server.rpartition(":")
    environ: dict[str, Any] = {"HTTP_HOST": scope.authority} if scope.authority else {}
    for name, value in scope.headers.items():
        # WSGI cannot tell X_Forwarded_For from the proxy's own X-Forwarded-For.
        if "_" not in name:
            key = f"HTTP_{name.upper().replace('-', '_')}"
            joint = "; " if name == "cookie" else ","
            environ[key] = f"{environ[key]}{joint}{value}" if key in environ else value
    return environ | {
        "REQUEST_METHOD": scope.method,
        "SCRIPT_NAME": "",
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string.encode().decode("latin-1"),
        "CONTENT_TYPE": environ.get("HTTP_CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(len(body)),
        "SERVER_NAME": host,
        "SERVER_PORT": port,
        "REMOTE_ADDR": scope.client.rpartition(":")[0].strip("[]"),
        "wsgi.url_scheme": scope.scheme,
        "wsgi.input": BytesIO(body),
        "wsgi.errors": sys.stderr,
    }
