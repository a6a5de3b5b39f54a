"""Long polls. A request with `?wait=kind:name:revision` is held until that revision has changed.

The server's front does the waiting, before Django sees the request, so it holds no thread. The view
then answers as it would have at once, and checks who is asking as ever.

The name carries the site's signature. Otherwise the wait would tell anyone whether a code is real.
"""

from __future__ import annotations

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from time import monotonic
from typing import Any, NamedTuple

from django.db import Error, close_old_connections, transaction
from django.utils.crypto import constant_time_compare, salted_hmac

LONGEST_WAIT_SECONDS = 20
"""Under the minute after which proxies give up."""
UNSIGNED_WAIT_SECONDS = 5
"""Or a page that was open when the secret key changed would ask without a pause."""
LOOK_EVERY_SECONDS = 0.025
MOST_WAITERS = 4000

Names = Collection[str]
Revisions = Callable[[Names], Mapping[str, int]]

logger = logging.getLogger(__name__)


class Source(NamedTuple):
    revisions: Revisions
    """One look for the revisions of all the names given. A name left out is at 0."""
    rest_seconds: float = 0
    """Between looks, for a kind that costs more to look for or to show."""
    longest_wait_seconds: float | None = None
    """Shorter than usual, for a page that must soon know of a dead line."""


SOURCES = {"": Source(lambda _names: {}, 60, UNSIGNED_WAIT_SECONDS)}
"""By kind. `speedsite/wiring.py` adds all but the one that holds an unsigned wait."""


class Mark(NamedTuple):
    """Something that can change, and how far it had got."""

    kind: str
    name: str
    revision: int

    def __str__(self) -> str:
        return f"{self.kind}:{self.name}.{_signature(self.kind, self.name)}:{self.revision}"

    @classmethod
    def read(cls, text: str) -> Mark | None:
        with suppress(ValueError):
            kind, signed, revision = text.split(":")
            name, _dot, signature = signed[:64].partition(".")
            if kind in SOURCES:
                is_signed = constant_time_compare(signature, _signature(kind, name))
                return cls(kind, name, int(revision)) if is_signed else _UNSIGNED
        return None


_UNSIGNED = Mark("", "", 0)


@lru_cache(maxsize=MOST_WAITERS)
def _signature(kind: str, name: str) -> str:
    return salted_hmac("news", f"{kind}:{name}", algorithm="sha256").hexdigest()[:12]


Held = dict[asyncio.Future[None], Mark]


class Waiters:
    """One worker's held requests."""

    def __init__(self) -> None:
        self._by_kind: dict[str, Held] = defaultdict(dict)
        self._by_subject: dict[tuple[str, str], Held] = defaultdict(dict)
        self._is_stopping = False
        self._resting_until: dict[str, float] = defaultdict(float)
        self._watching: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, "news")

    async def wait(self, mark: Mark, *, unless: asyncio.Future[Any]) -> None:
        if self._is_stopping or sum(map(len, self._by_kind.values())) >= MOST_WAITERS:
            return
        loop, subject = asyncio.get_running_loop(), (mark.kind, mark.name)
        woken: asyncio.Future[None] = loop.create_future()
        self._by_kind[mark.kind][woken] = self._by_subject[subject][woken] = mark
        self._watching = self._watching or loop.create_task(self._watch())
        seconds = SOURCES[mark.kind].longest_wait_seconds or LONGEST_WAIT_SECONDS
        timer = loop.call_later(seconds, _let_go, woken)
        unless.add_done_callback(lambda _done: _let_go(woken))
        try:
            await woken
        finally:
            timer.cancel()
            del self._by_kind[mark.kind][woken], self._by_subject[subject][woken]
            if not self._by_subject[subject]:
                del self._by_subject[subject]

    def stop(self) -> None:
        """Lets everyone go, and holds nobody from now on."""
        self._is_stopping = True
        for held in self._by_kind.values():
            for woken in held:
                _let_go(woken)

    def announce(self, mark: Mark) -> None:
        """Wake this worker's waiters as soon as the change is committed. The others will look."""

        def tell() -> None:
            if (watching := self._watching) and (mark.kind, mark.name) in self._by_subject:
                watching.get_loop().call_soon_threadsafe(self._wake, mark)

        transaction.on_commit(tell)

    def _wake(self, news: Mark) -> None:
        for woken, mark in self._by_subject.get((news.kind, news.name), {}).items():
            if mark.revision < news.revision:
                _let_go(woken)

    async def _watch(self) -> None:
        """Other workers and servers write too, so look for as long as anyone waits."""
        loop = asyncio.get_running_loop()
        try:
            while self._by_subject:
                if due := self._due():
                    for woken in await loop.run_in_executor(self._thread, _outdated, due):
                        _let_go(woken)
                await asyncio.sleep(LOOK_EVERY_SECONDS)
        finally:
            self._watching = None

    def _due(self) -> dict[str, Held]:
        now = monotonic()
        due = {
            kind: held.copy()
            for kind, held in self._by_kind.items()
            if held and self._resting_until[kind] <= now
        }
        self._resting_until |= {kind: now + SOURCES[kind].rest_seconds for kind in due}
        return due


waiters = Waiters()


def _let_go(woken: asyncio.Future[None]) -> None:
    if not woken.done():
        woken.set_result(None)


def _outdated(due: dict[str, Held]) -> list[asyncio.Future[None]]:
    """All of them if the database fails, so that each meets the fault itself."""
    outdated = []
    try:
        for kind, held in due.items():
            now = SOURCES[kind].revisions({mark.name for mark in held.values()})
            outdated += [
                one for one, mark in held.items() if now.get(mark.name, 0) != mark.revision
            ]
    except Error as error:
        logger.error("Could not look for news: %s", error)
        return [one for held in due.values() for one in held]
    finally:
        close_old_connections()
    return outdated
