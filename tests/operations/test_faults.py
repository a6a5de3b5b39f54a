"""Each test runs real server processes."""

import resource
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException

import pytest

from tests.support.autoplayer import next_move
from tests.support.player import Player
from tests.support.remote import RemoteClient, remote
from tests.support.server import Server, run_command

GAME = "/practice/?pace=wait"


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data", "--workers", "2") as running:
        yield running


def query(server, sql):
    with closing(sqlite3.connect(server.database)) as database:
        return database.execute(sql).fetchall()


def health_becomes(status, server):
    for _try in range(200):
        if RemoteClient(server).get("/healthz").status_code == status:
            return True
        time.sleep(0.05)
    return False


def test_kill_9_in_mid_play_loses_no_acknowledged_move(server):
    acknowledged, enough = [], threading.Event()

    def play_until_the_server_dies(_learner):
        with suppress(OSError, HTTPException):
            for _round in range(50):
                player = remote(GAME, server)
                while player.state != "over":
                    action_id = f"a{id(player)}-{len(acknowledged)}"
                    assert player.post(action_id, **next_move(player.view)).status_code == 200
                    acknowledged.append(action_id)
                    if len(acknowledged) > 120:
                        enough.set()

    with ThreadPoolExecutor(6) as pool:
        playing = pool.map(play_until_the_server_dies, range(6))
        assert enough.wait(120)
        server.kill()
        list(playing)
    server.start()
    stored = "".join(ids for (ids,) in query(server, "SELECT action_ids FROM attempts_attempt"))
    assert set(acknowledged) <= set(stored.split())
    assert query(server, "PRAGMA integrity_check") == [("ok",)]


def test_a_restart_resumes_the_same_round_paused(server):
    player = remote("/practice/?pace=1", server).do("start")
    hand = player.cards("hand")
    server.kill()
    server.start()
    assert player.open("/practice/?pace=1").state == "paused"
    assert player.do("resume").cards("hand") == hand


def test_the_same_move_from_many_tabs_at_once_counts_once(server):
    first = remote("/learn/chains/both-piles/", server)

    def play(number):
        tab = Player(client=first.client)
        tab.page = first.page
        return tab.post(f"tab{number % 4}", card="3D", pile=0).status_code

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(play, range(16))) == {200}
    assert query(
        server, "SELECT log, mistake_names FROM attempts_attempt, attempts_participant"
    ) == [("0\tmove\tyou 3D 0\n", "")]


def test_a_locked_database_gives_a_retry_notice_and_writes_nothing(server):
    player = remote("/learn/the-cards/", server)
    with closing(sqlite3.connect(server.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        response = player.post("once", card="8H", pile=0)
    assert response.status_code == 503 and b"Try again" in response.content
    assert query(server, "SELECT count(*) FROM learners_learner") == [(0,)]
    assert player.play("8H", 0, action_id="once").result == "won"


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux to cap a file's size")
def test_a_full_disk_gives_a_retry_notice_and_nothing_half_written(server):
    def cap_files_at(size):
        for process in server.workers():
            resource.prlimit(process, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    cap_files_at(server.database.with_name("speed.sqlite3-wal").stat().st_size + 150_000)
    for saved in range(200):  # noqa: B007
        player = remote("/learn/the-cards/", server)
        if (response := player.post("once", card="8H", pile=0)).status_code != 200:
            break
    assert response.status_code == 503 and b"Try again" in response.content
    for table in ("learners_learner", "attempts_attempt"):
        assert query(server, f"SELECT count(*) FROM {table}") == [(saved,)]
    assert health_becomes(503, server)
    cap_files_at(resource.RLIM_INFINITY)
    assert health_becomes(200, server)
    assert player.play("8H", 0, action_id="once").result == "won"


def test_a_backup_of_a_live_site_restores_as_documented(server, tmp_path):
    player = remote("/learn/the-cards/", server).play("8H", 0)
    done = threading.Event()

    def keep_writing():
        while not done.is_set():
            remote(GAME, server).do("start")

    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(keep_writing)
        result = run_command(server.data_dir, "backup", str(tmp_path / "copy.sqlite3"))
        done.set()
        writing.result()
    assert result.returncode == 0
    assert "exists already" in run_command(server.data_dir, "backup", result.stdout.strip()).stderr
    player.open("/learn/aces/").play("AH", 0)

    server.kill()
    for stale in server.data_dir.glob("speed.sqlite3*"):
        stale.unlink()
    (tmp_path / "copy.sqlite3").rename(server.database)
    server.start()
    assert "Continue: The cards" in player.open("/").text
    assert query(server, "PRAGMA integrity_check") == [("ok",)]
    assert query(server, "PRAGMA foreign_key_check") == []
