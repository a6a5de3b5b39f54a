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

from tests.bench.report import percentile, table
from tests.bench.sites import new_site
from tests.bench.wire import Wire

CROWDS = [int(size) for size in os.environ.get("CROWDS", "600 700 800 1000").split()]
SECONDS = int(os.environ.get("SECONDS_EACH", "60"))
ARRIVAL_SECONDS = 5
GAME = "/practice/?pace=6"


async def learner(server, first_due, end, waits, plays, errors):
    wire, due, started = Wire(server), first_due, 0.0
    while max(due, perf_counter()) < end:
        await asyncio.sleep(due - perf_counter())
        move = {}
        try:
            if not wire.streams or wire.status != 200 or wire.state == "over":
                await wire.get(GAME)
            else:
                move = wire.move()
                started = due if move.get("do") == "start" else started
                await wire.act(**move, at=round((due - started) * 1000))
        except (OSError, asyncio.IncompleteReadError):
            wire.streams, wire.status = None, 0
        # Timed from when the request was due, so that a backlog cannot hide.
        waits.append((perf_counter() - due) * 1000)
        if wire.status != 200:
            errors.append(wire.status)
        elif "card" in move and move["card"] not in wire.cards("hand"):
            plays.append(wire.action_id)
        due += 1
    wire.close()


def megabytes(server):
    statuses = (Path(f"/proc/{worker}/status").read_text() for worker in server.workers())
    return max(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) for status in statuses) // 1024


async def crowd(server, size):
    waits, plays, errors, memory = [], [], [], []
    start, rng = perf_counter() + 0.5, Random()
    end = start + ARRIVAL_SECONDS + SECONDS
    arrivals = [start + rng.uniform(0, ARRIVAL_SECONDS) for _learner in range(size)]
    playing = asyncio.gather(*(learner(server, due, end, waits, plays, errors) for due in arrivals))
    for third in (1, 2, 3):
        await asyncio.sleep(start + (end - start) * third / 3 - perf_counter())
        memory.append(megabytes(server))
    await asyncio.wait_for(playing, 60)
    with closing(sqlite3.connect(server.database)) as database:
        rows = database.execute("SELECT action_ids FROM attempts_attempt")
        lost = set(plays) - {one for (ids,) in rows for one in ids.split()}
    spread = (percentile(waits, share) for share in (0.5, 0.95, 0.99))
    return (
        size,
        len(waits),
        *spread,
        len(errors),
        f"{len(lost)} of {len(plays)}",
        ", ".join(map(str, memory)),
    )


def run():
    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 16_384), hard))
    rows = []
    for size in CROWDS:
        with new_site() as server:
            rows.append(asyncio.run(crowd(server, size)))
    header = ("Learners", "Requests", "p50 ms", "p95 ms", "p99 ms", "Errors", "Plays lost")
    table((*header, "Worker MB at each third"), rows)
