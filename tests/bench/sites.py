"""The servers that are measured: one on a new database, one on a very large one."""

import asyncio
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from tests.bench.wire import Wire
from tests.support.server import Server

LEARNERS, ATTEMPTS = 100_000, 1_000_000
_KEPT = tempfile.TemporaryDirectory(prefix="speedsite-bench-")


@contextmanager
def new_site():
    with tempfile.TemporaryDirectory(prefix="speedsite-bench-") as folder, Server(folder) as server:
        yield server


def large_site():
    return Server(_large_data())


async def play_a_round(wire):
    await wire.get("/practice/?pace=wait")
    while wire.state != "over":
        await wire.act(**wire.move())


def copy_attempts(database, sample, learners, **changes):
    """Give each of the learners (a query) a copy of each sample attempt (a query)."""
    names = [row[1] for row in database.execute("PRAGMA table_info(attempts_attempt)")]
    changes = {"id": "lower(hex(randomblob(16)))", "learner_id": "who.id", **changes}
    values = ", ".join(changes.get(name, f"sample.{name}") for name in names)
    database.execute(
        f"INSERT INTO attempts_attempt ({', '.join(names)}) "
        f"SELECT {values} FROM ({sample}) sample CROSS JOIN ({learners}) who"
    )


async def _ten_real_attempts(server):
    wire = Wire(server)
    await play_a_round(wire)
    for level in ("easy", "medium"):
        await (await wire.get(f"/puzzles/daily/2026-03-02/{level}/")).act(do="hint")
    for lesson in ("the-cards", "up-or-down", "aces", "no-turns", "winning", "chains", "jokers"):
        await (await wire.get(f"/learn/{lesson}/")).act(**wire.move())
    wire.close()


@cache
def _large_data():
    with Server(Path(_KEPT.name)) as server:
        asyncio.run(_ten_real_attempts(server))
    with closing(sqlite3.connect(server.database)) as database:
        database.executescript(
            f"""
            PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-1000000;
            CREATE TEMP TABLE samples AS SELECT * FROM attempts_attempt;
            DELETE FROM attempts_attempt; DELETE FROM learners_learner;
            WITH RECURSIVE numbers(n) AS
                (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT {LEARNERS})
            INSERT INTO learners_learner (id, code, last_used)
            SELECT lower(hex(randomblob(16))), printf('%015d', n), datetime() FROM numbers;
            """
        )
        copy_attempts(database, "SELECT * FROM samples", "SELECT id FROM learners_learner")
        database.commit()
        assert database.execute("SELECT count(*) FROM attempts_attempt").fetchone() == (ATTEMPTS,)
        database.execute("PRAGMA journal_mode=WAL")
    return server.data_dir
