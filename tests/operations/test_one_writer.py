"""Writers take turns, in real processes. strace shows what reaches the disk, and when."""

import fcntl
import re
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from tests.support.remote import remote
from tests.support.server import COMMAND, Server, environment, run_command

PRELUDE = """
import sys
from django.db import IntegrityError, OperationalError, connection, transaction
def run(sql, *params):
    with connection.cursor() as cursor:
        return cursor.execute(sql, params).fetchall()
def pause():
    print("paused", flush=True)
    sys.stdin.readline()
"""
WRITES = {
    "statement": "run('INSERT INTO note (text) VALUES (%s)', TEXT)",
    "unread rows": "kept = connection.cursor(); "
    "kept.execute('INSERT INTO note (text) VALUES (%s) RETURNING id', [TEXT])",
    "many": "connection.cursor().executemany('INSERT INTO note (text) VALUES (%s)', [[TEXT]])",
    "transaction": "with transaction.atomic(): run('INSERT INTO note (text) VALUES (%s)', TEXT)",
}
needs_strace = pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")


@pytest.fixture
def data(tmp_path):
    with closing(sqlite3.connect(tmp_path / "speed.sqlite3")) as database:
        database.execute("PRAGMA journal_mode=WAL")
        database.execute("CREATE TABLE note (id INTEGER PRIMARY KEY, text TEXT NOT NULL)")
    return tmp_path


@contextmanager
def script(data, code, under=()):
    command = [*under, COMMAND, "shell", "--no-imports", "-c", PRELUDE + code]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=environment(data), text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def lock_held(data):
    with (data / "speed.sqlite3-lock").open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield


def notes(data):
    with closing(sqlite3.connect(data / "speed.sqlite3")) as database:
        return database.execute("SELECT count(*) FROM note").fetchone()[0]


@needs_strace
@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
def test_a_write_is_synced_and_checkpointed_before_the_lock_is_let_go(data, write):
    # A note this long fills the log, so that its commit goes on to checkpoint.
    code = f"TEXT = 'x' * 5_000_000\n{write}\nprint('acknowledged', flush=True)"
    trace = data / "trace"
    strace = ["strace", "-y", "-o", trace, "-e", "flock,fsync,fdatasync,write"]
    with script(data, code, under=strace) as process:
        assert process.wait(120) == 0
    signs = {
        "lock": r"flock\(.*-lock>, LOCK_EX",
        "commit": r"sync\(.*-wal>",
        "checkpoint": r"sync\(.*sqlite3>",
        "unlock": r"flock\(.*-lock>, LOCK_UN",
        "answer": r"write\(1.*acknowledged",
    }
    lines = trace.read_text().splitlines()
    seen = [name for line in lines for name, sign in signs.items() if re.search(sign, line)]
    assert re.match("lock (commit )+checkpoint unlock answer", " ".join(seen))
    assert notes(data) == 1


@needs_strace
def test_every_commit_is_synced_and_not_only_every_checkpoint(data):
    code = f"TEXT = 'x'\nfor _ in range(15): {WRITES['statement']}"
    with script(data, code, ["strace", "-y", "-o", data / "trace", "-e", "fsync,fdatasync"]) as run:
        assert run.wait(120) == 0
    assert (data / "trace").read_text().count("-wal>") >= 15


def test_closing_checkpoints_nothing_while_another_connection_is_open(data):
    with script(data, "run('SELECT * FROM note'); pause()") as reader:
        assert reader.stdout.readline() == "paused\n"
        before = (data / "speed.sqlite3").read_bytes()
        with script(data, f"TEXT = 'x'\n{WRITES['statement']}\nconnection.close()") as writer:
            assert writer.wait(120) == 0
        assert (data / "speed.sqlite3").read_bytes() == before
        assert notes(data) == 1


def test_returned_rows_can_be_read_in_every_way(data):
    code = """
rows = connection.cursor()
rows.execute("INSERT INTO note (text) VALUES ('a'), ('b'), ('c'), ('d'), ('e') RETURNING id")
print(rows.rowcount, rows.fetchone(), rows.fetchmany(2), next(rows.cursor), rows.fetchall())
print(rows.fetchone(), rows.execute("SELECT max(text) FROM note").fetchall())
"""
    with script(data, code) as process:
        assert process.stdout.read() == "5 (1,) [(2,), (3,)] (4,) [(5,)]\nNone [('e',)]\n"


def test_the_lock_is_let_go_however_a_write_ends(data):
    code = """
from contextlib import suppress
with suppress(IntegrityError):
    run("INSERT INTO note (text) VALUES (NULL)")
pause()
with suppress(ZeroDivisionError), transaction.atomic():
    run("INSERT INTO note (text) VALUES ('rolled back')")
    1 / 0
pause()
with transaction.atomic():
    run("INSERT INTO note (text) VALUES ('closed')")
    connection.close()
pause()
"""
    with script(data, code) as process:
        for _ending in range(3):
            assert process.stdout.readline() == "paused\n"
            with lock_held(data):
                assert notes(data) == 0
            print(file=process.stdin, flush=True)


def test_threads_in_several_processes_lose_no_write(data):
    code = """
from concurrent.futures import ThreadPoolExecutor
def count_on(_):
    with transaction.atomic():
        [(last,)] = run("SELECT count(*) FROM note")
        run("INSERT INTO note VALUES (%s, 'counted')", last + 1)
    run("INSERT INTO note (text) VALUES (%s) RETURNING id", "x" * 30_000)
pause()
with ThreadPoolExecutor(4) as pool:
    list(pool.map(count_on, range(100)))
"""
    with script(data, code) as one, script(data, code) as two, script(data, code) as three:
        writers = (one, two, three)
        assert [writer.stdout.readline() for writer in writers] == ["paused\n"] * 3
        for writer in writers:
            writer.stdin.close()
        assert [writer.wait(120) for writer in writers] == [0, 0, 0]
    assert notes(data) == 600


def test_a_stuck_command_refuses_moves_but_not_pages_until_it_is_killed(tmp_path):
    with Server(tmp_path, "--workers", "1") as server:
        players = [remote("/learn/the-cards/", server) for _player in range(3)]
        with script(tmp_path, "with transaction.atomic(): pause()") as stuck:
            assert stuck.stdout.readline() == "paused\n"
            with ThreadPoolExecutor(3) as pool:
                moves = [pool.submit(one.post, "once", card="8H", pile=0) for one in players]
                assert remote("/progress/", server).response.status_code == 200
                assert run_command(tmp_path, "backup", str(tmp_path / "copy")).returncode == 0
            assert [move.result().status_code for move in moves] == [503] * 3
        assert [one.play("8H", 0, action_id="once").result for one in players] == ["won"] * 3
