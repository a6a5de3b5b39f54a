"""Which thread runs a request, so that a locked database holds up only those that write.

Moves have a lane of their own. All else starts among the readers, and begins again among the
writers if it tries to write. So no view has to say which it is.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from time import monotonic
from typing import Any, NamedTuple

from django.db import connection
from django.http import HttpRequest

from speedsite.web.refusals import RefusedError

MOVERS, READERS, WRITERS = 1, 2, 1
"""Threads. Python runs one at a time, so more would only make each request take longer."""

_FAILED, _BEHIND_A_FAILURE = "speedsite.database_failed", "speedsite.behind_a_failure"

Environ = dict[str, Any]


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


class Lanes:
    def __init__(self, django: Callable[..., Any], moves_at: str) -> None:
        self._django, self._moves_at = django, moves_at
        self._movers = ThreadPoolExecutor(MOVERS, "mover")
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writers = ThreadPoolExecutor(WRITERS, "writer")
        self._failed_at = 0.0

    async def answer(self, environ: Environ, body: bytes) -> Answer:
        loop, arrived = asyncio.get_running_loop(), monotonic()
        is_move = environ["PATH_INFO"].endswith(self._moves_at)
        if not is_move and (
            answer := await loop.run_in_executor(self._readers, self._read, environ, body)
        ):
            return answer
        lane = self._movers if is_move else self._writers
        return await loop.run_in_executor(lane, self._write, environ, body, arrived)

    def _read(self, environ: Environ, body: bytes) -> Answer | None:
        """None if it had to be stopped, before its first write."""
        wants_to_write = False

        def only_reading(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
            nonlocal wants_to_write
            if not sql.lstrip().startswith("SELECT") or " FOR UPDATE" in sql:
                wants_to_write = True
                raise RefusedError(409, "")
            return execute(sql, *rest)

        with connection.execute_wrapper(only_reading):
            answer = self._call(environ.copy(), body)
        return None if wants_to_write else answer

    def _write(self, environ: Environ, body: bytes, arrived: float) -> Answer:
        environ[_BEHIND_A_FAILURE] = arrived < self._failed_at
        answer = self._call(environ, body)
        if _FAILED in environ:
            self._failed_at = monotonic()
        return answer

    def _call(self, environ: Environ, body: bytes) -> Answer:
        environ["CONTENT_LENGTH"], environ["wsgi.input"] = str(len(body)), BytesIO(body)
        started: list[Any] = []
        with closing(self._django(environ, lambda *head: started.extend(head))) as response:
            status, headers = started
            raw = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
            return Answer(int(status[:3]), raw, b"".join(response))


def note_failure(request: HttpRequest) -> None:
    """The database has refused this request, so those queued behind it need not wait as long."""
    request.META[_FAILED] = True


def is_behind_a_failure(request: HttpRequest) -> bool:
    return bool(request.META.get(_BEHIND_A_FAILURE))
