"""The server's front. It does all the waiting, for a body or for news, and then calls Django.

Django's own async handler took over twice the CPU a request, so its WSGI one runs in a thread.
"""

import asyncio
import signal
import sys
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qs

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext, gettext_noop

from speedsite.web.guards.refusals import RefusedError
from speedsite.web.server.lanes import Answer, Environ, Lanes
from speedsite.web.server.news import Mark, waiters

BODY_SECONDS = 10

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Front:
    """An ASGI application."""

    def __init__(self, lanes: Lanes, locale_for: Callable[[str], str]) -> None:
        """`locale_for` reads Accept-Language, which is all that the front's own refusals go by."""
        self._lanes, self._locale_for = lanes, locale_for

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await _live(receive, send)
        elif answer := await self._answer(_environ(scope), receive):
            status, headers, body = answer
            await send({"type": "http.response.start", "status": status, "headers": headers})
            await send({"type": "http.response.body", "body": body})

    async def _answer(self, environ: Environ, receive: Receive) -> Answer | None:
        mark = _awaited(environ["QUERY_STRING"])
        has_body = "HTTP_CONTENT_LENGTH" in environ or "HTTP_TRANSFER_ENCODING" in environ
        try:
            body = await _read_body(environ, receive) if has_body or mark else b""
        except RefusedError as error:
            headers = [(b"content-type", b"text/plain; charset=utf-8"), (b"connection", b"close")]
            with translation.override(self._locale_for(environ.get("HTTP_ACCEPT_LANGUAGE", ""))):
                return Answer(error.status, headers, gettext(str(error)).encode())
        if mark:
            # With the body read, all that can still come from the client is that it has gone.
            gone = asyncio.ensure_future(receive())
            await waiters.wait(mark, unless=gone)
            if not gone.cancel():
                return None
        return await self._lanes.answer(environ, body)


async def _live(receive: Receive, send: Send) -> None:
    await receive()
    _answer_waiters_on_stopping()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})


def _answer_waiters_on_stopping() -> None:
    """The server tells of a shutdown only after every request has ended, the held ones too."""
    loop, servers_handler = asyncio.get_running_loop(), signal.getsignal(signal.SIGTERM)

    def handler(*given: Any) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        loop.call_soon_threadsafe(waiters.stop)
        if callable(servers_handler):
            servers_handler(*given)

    # Granian can hang on a second signal. Its leading process passes Ctrl+C on, as SIGTERM.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, handler)


async def _read_body(environ: Environ, receive: Receive) -> bytes:
    promised = int(environ.get("HTTP_CONTENT_LENGTH", 0))
    limit, body = settings.DATA_UPLOAD_MAX_MEMORY_SIZE, b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            part: Message = {"more_body": True}
            while part.get("more_body") and max(promised, len(body)) <= limit:
                part = await receive()
                body += part.get("body", b"")
    except TimeoutError:
        raise RefusedError(
            HTTPStatus.REQUEST_TIMEOUT, gettext_noop("That took too long to arrive.")
        ) from None
    if max(promised, len(body)) > limit:
        raise RefusedError(
            HTTPStatus.BAD_REQUEST, gettext_noop("That request is too big for this site.")
        )
    if len(body) < promised or part["type"] == "http.disconnect":
        raise RefusedError(HTTPStatus.BAD_REQUEST, gettext_noop("That request was cut short."))
    return body


def _awaited(query: str) -> Mark | None:
    return Mark.read(parse_qs(query).get("wait", [""])[0]) if "wait=" in query else None


def _environ(scope: Message) -> Environ:
    """WSGI keeps raw bytes as Latin-1, so a cookie that is not ASCII spoils none beside it."""
    environ: Environ = {}
    for name, value in scope["headers"]:
        # WSGI cannot tell X_Forwarded_For from the proxy's own X-Forwarded-For.
        if b"_" not in name:
            key, text = f"HTTP_{name.decode().upper().replace('-', '_')}", value.decode("latin-1")
            if key in environ and key != "HTTP_CONTENT_LENGTH":
                text = f"{environ[key]}{'; ' if key == 'HTTP_COOKIE' else ','}{text}"
            environ[key] = text
    return environ | {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_TYPE": environ.get("HTTP_CONTENT_TYPE", ""),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
    }
