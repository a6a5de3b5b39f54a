"""Many learners at once, each sending a request a second through real games, on loopback."""

import asyncio
import os
import re
import resource
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from time import perf_counter

from tests.bench.report import STOLEN, percentile, steal_meter, table
from tests.bench.sites import new_site
from tests.bench.wire import Wire

CROWDS = [int(size) for size in os.environ.get("CROWDS", "600 700 800 1000").split()]
SECONDS = int(os.environ.get("SECONDS_EACH", "60"))
ARRIVAL_SECONDS = 5
GAME = "/practice/?pace=6"
COLUMNS = ("Requests", "p50 ms", "p95 ms", "p99 ms", "Errors", "Plays lost")


class Gamer:
    """Plays round after round against North."""

    def __init__(self, wire, address=GAME):
        self.wire, self.address, self.started = wire, address, None

    async def take_turn(self, due):
        """Sends one request, and returns its move, if it is one."""
        if self.started is None or self.wire.status != 200 or self.wire.state == "over":
            self.started = due
            await self.wire.get(self.address)
            return {}
        move = self.wire.move()
        self.started = due if move.get("do") == "start" else self.started
        await self.wire.act(**move, at=round((due - self.started) * 1000))
        return move


class Run:
    """Learners who arrive, and then each take a turn a second."""

    def __init__(self):
        self.waits, self.plays, self.errors = [], [], []
        self.start = perf_counter() + 0.5
        self.end = self.start + ARRIVAL_SECONDS + SECONDS

    async def keep_pace(self, learner):
        wire, due = learner.wire, self.start + Random().uniform(0, ARRIVAL_SECONDS)
        while max(due, perf_counter()) < self.end:
            await asyncio.sleep(due - perf_counter())
            try:
                move = await learner.take_turn(due)
            except (OSError, asyncio.IncompleteReadError):
                wire.streams, wire.status = None, 0
            # Timed from when the request was due, so that a backlog cannot hide.
            self.waits.append((perf_counter() - due) * 1000)
            if wire.status != 200:
                self.errors.append(wire.status)
            elif "card" in move and move["card"] not in wire.cards("hand"):
                self.plays.append(wire.action_id)
            due += 1
        wire.close()

    def figures(self, database):
        """For COLUMNS. The database is a connection of either kind."""
        rows = database.execute("SELECT action_ids FROM attempts_attempt")
        lost = set(self.plays) - {one for (ids,) in rows for one in ids.split()}
        spread = (percentile(self.waits, share) for share in (0.5, 0.95, 0.99))
        return len(self.waits), *spread, len(self.errors), f"{len(lost)} of {len(self.plays)}"


def megabytes(server):
    statuses = (Path(f"/proc/{worker}/status").read_text() for worker in server.workers())
    return max(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) for status in statuses) // 1024


async def crowd(server, size):
    run, memory, stolen = Run(), [], steal_meter()
    playing = asyncio.gather(*(run.keep_pace(Gamer(Wire(server))) for _learner in range(size)))
    for third in (1, 2, 3):
        await asyncio.sleep(run.start + (run.end - run.start) * third / 3 - perf_counter())
        memory.append(megabytes(server))
    await asyncio.wait_for(playing, 60)
    with closing(sqlite3.connect(server.database)) as database:
        return size, *run.figures(database), ", ".join(map(str, memory)), stolen()


def allow_many_connections():
    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 16_384), hard))


def run():
    allow_many_connections()
    rows = []
    for size in CROWDS:
        with new_site() as server:
            rows.append(asyncio.run(crowd(server, size)))
    table(("Learners", *COLUMNS, "Worker MB at each third", STOLEN), rows)
