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
NEW_ID = "lower(hex(randomblob(16)))"
IN_A_HURRY = "PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-1000000;"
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


def numbers(count):
    counting = f"SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT {count}"
    return f"WITH RECURSIVE up(n) AS ({counting}) SELECT n FROM up"


def count_rows(database, table):
    return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def copy_rows(database, table, source, **changes):
    """Insert each row that the source calls `sample`, with SQL for the columns that change."""
    names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(changes.get(name, f"sample.{name}") for name in names)
    database.execute(f"INSERT INTO {table} ({', '.join(names)}) SELECT {values} FROM {source}")


def copy_attempts(database, seats, learners, link_code=""):
    """Give each of the learners (a query) a copy of the work in these seats (a query of ids).

    The work must be one learner's, with no link and no match.
    """
    database.execute(
        f"""
        CREATE TEMP TABLE copies AS
        SELECT seat.id AS original, seat.attempt_id AS original_attempt, who.id AS learner,
            {NEW_ID} AS attempt
        FROM attempts_participant seat CROSS JOIN ({learners}) who WHERE seat.id IN ({seats})
        """
    )
    (last_seat,) = database.execute("SELECT max(id) FROM attempts_participant").fetchone()
    seat = f"{last_seat} + copies.rowid"

    def copy(table, joined_on, **changes):
        source = f"copies CROSS JOIN {table} sample ON sample.{joined_on}"
        copy_rows(database, table, source, learner_id="copies.learner", **changes)

    copy("attempts_attempt", "id = original_attempt", id="attempt")
    link = f"'{link_code}'"
    copy("attempts_participant", "id = original", id=seat, attempt_id="attempt", link_code=link)
    for scope in {"''", link}:
        copy(
            "attempts_standing", "latest_id = original", id="NULL", latest_id=seat, link_code=scope
        )
    copy("games_played", "participant_id = original", participant_id=seat)
    copy("games_pacerecord", "best_round = original_attempt", id="NULL", best_round="attempt")
    database.execute("DROP TABLE copies")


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
            {IN_A_HURRY}
            CREATE TEMP TABLE others AS SELECT {NEW_ID} AS id FROM ({numbers(LEARNERS - 1)});
            INSERT INTO learners_learner (id, code, last_used)
            SELECT id, printf('%015d', rowid), datetime() FROM others;
            """
        )
        copy_attempts(database, "SELECT id FROM attempts_participant", "SELECT id FROM others")
        database.commit()
        assert count_rows(database, "attempts_attempt") == ATTEMPTS
        database.execute("PRAGMA journal_mode=WAL")
    return server.data_dir
