"""Each page for a learner with years behind them, against the same page for a new one."""

import asyncio
from statistics import median

from django.conf import settings
from django.core.management import call_command
from django.db import connection

from tests.bench.report import table
from tests.bench.wire import Wire
from tests.support.history import veteran
from tests.support.player import Player
from tests.support.server import Server

REPEATS = 41
PAGES = [
    "/", "/learn/", "/learn/aces/", "/learn/finish/", "/progress/", "/puzzles/", "/puzzles/daily/",
    "/puzzles/archive/", "/puzzles/training/", "/puzzles/misses/", "/practice/",
    "/practice/?pace=3", "/me/",
]  # fmt: skip


async def compare(server, learners):
    wires, rows = [Wire(server) for _learner in learners], []
    for wire, learner in zip(wires, learners, strict=True):
        wire.cookies["learner"] = learner
    for address in PAGES:
        timings = [[], []]
        for _repeat in range(REPEATS):
            for wire, ms in zip(wires, timings, strict=True):
                assert (await wire.get(address)).status == 200, address
                ms.append(wire.ms)
        new, old = map(median, timings)
        rows.append((f"`{address}`", new, old, old / new))
    return rows


def run():
    call_command("migrate", verbosity=0)
    new = Player("/learn/the-cards/").solve_step()
    learners = [new.learner_id, veteran(days=3 * 365, puzzles=5000, rounds=2000).learner_id]
    connection.close()
    with Server(settings.DATA_DIR) as server:
        rows = asyncio.run(compare(server, learners))
    table(("Page", "New learner, ms", "Veteran, ms", "Ratio"), rows)
