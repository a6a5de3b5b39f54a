"""The upgrade from release 0.1, on a million attempts copied from a stored database."""

import re
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from math import ceil
from pathlib import Path
from time import perf_counter, sleep

from tests.bench.report import table
from tests.bench.sites import ATTEMPTS, IN_A_HURRY, NEW_ID, copy_rows, count_rows, numbers
from tests.support.server import COMMAND, environment

STORED = Path(__file__).parents[1] / "data" / "release-0.1-rich.sqlite3"
MEGABYTE = 1_000_000


def build(path):
    """Copies of the whole stored cast. As on a real site, a learner's rows lie far apart."""
    shutil.copy(STORED, path)
    with closing(sqlite3.connect(path)) as database:
        copies = ceil(ATTEMPTS / count_rows(database, "attempts_attempt")) - 1
        database.executescript(
            f"""
            {IN_A_HURRY}
            CREATE TEMP TABLE samples AS SELECT * FROM attempts_attempt;
            CREATE TEMP TABLE twins AS SELECT {NEW_ID} AS id, original
            FROM (SELECT id AS original FROM learners_learner UNION SELECT NULL)
            CROSS JOIN ({numbers(copies)});
            UPDATE twins SET id = NULL WHERE original IS NULL;
            INSERT INTO learners_learner (id, code, last_used)
            SELECT id, printf('%015d', rowid), datetime() FROM twins WHERE id IS NOT NULL;
            """
        )
        source = "samples sample CROSS JOIN twins ON twins.original IS sample.learner_id"
        copy_rows(database, "attempts_attempt", source, id=NEW_ID, learner_id="twins.id")
        database.commit()
        database.execute("PRAGMA journal_mode=WAL")


def upgrade(folder):
    """Its seconds, and the most megabytes of memory and of disk that it used."""
    start, memory, disk = perf_counter(), 0, 0
    process = subprocess.Popen([COMMAND, "migrate", "--verbosity", "0"], env=environment(folder))
    while process.poll() is None:
        # The peak that `wait4` gives would include this process's, from before the fork.
        status = Path(f"/proc/{process.pid}/status").read_text()
        memory = max([memory, *map(int, re.findall(r"VmHWM:\s+(\d+) kB", status))])
        disk = max(disk, megabytes(folder))
        sleep(0.1)
    assert process.returncode == 0
    return perf_counter() - start, memory * 1024 // MEGABYTE, disk


def megabytes(folder):
    """Of the database and its journal, which may vanish at any moment."""
    sizes = subprocess.run(["du", "-sk", folder], capture_output=True, text=True).stdout
    return int(sizes.split()[0]) * 1024 // MEGABYTE


def totals(path, seats):
    with closing(sqlite3.connect(path)) as database:
        query = f"SELECT count(*), count(DISTINCT learner_id), sum(stars) FROM {seats}"
        return database.execute(query).fetchone()


def run():
    with tempfile.TemporaryDirectory(prefix="speedsite-bench-") as folder:
        path = Path(folder) / "speed.sqlite3"
        build(path)
        before, size = totals(path, "attempts_attempt"), megabytes(folder)
        seconds, memory, disk = upgrade(folder)
        assert totals(path, "attempts_participant") == before
        row = (*before[:2], seconds, memory, size, disk, megabytes(folder))
    disks = ("Disk before, MB", "At most", "After")
    table(("Attempts", "Learners", "Seconds", "Most memory, MB", *disks), [row])
