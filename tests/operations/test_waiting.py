"""A real server waits for bodies and for news without holding up anyone else."""

import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.support.remote import RemoteClient, remote
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), "--workers", "1") as running:
        yield running


def begin_request(server, line, headers="", body=""):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    connection.sendall(f"{line} HTTP/1.1\r\nHost: speed.test\r\n{headers}\r\n{body}".encode())
    return closing(connection)


def status_of(connection):
    return int(connection.recv(4096).split()[1])


def threads(server):
    (worker,) = server.workers()
    return len(list(Path(f"/proc/{worker}/task").iterdir()))


def test_bodies_that_stall_hold_up_nobody_and_are_given_up(server):
    with ExitStack() as stack:
        stalled = [
            stack.enter_context(
                begin_request(server, "POST /play/", "Content-Length: 90\r\n", "a=")
            )
            for _tablet in range(20)
        ]
        assert remote("/learn/the-cards/goal/", server).play("8H", 0).state == "over"
        assert {status_of(one) for one in stalled} == {408}


@pytest.mark.parametrize(
    ("header", "body"),
    [("Content-Length: 90000000", ""), ("Transfer-Encoding: chunked", f"20000\r\n{'a' * 0x20000}")],
    ids=["promised", "chunked"],
)
def test_a_body_past_the_limit_is_refused_before_it_has_all_come(server, header, body):
    with begin_request(server, "POST /play/", f"{header}\r\n", body) as connection:
        assert status_of(connection) == 400


def test_pages_load_while_every_move_waits_for_a_locked_database(server):
    players = [remote("/practice/?pace=wait", server) for _learner in range(4)]
    with closing(sqlite3.connect(server.database)) as database, ThreadPoolExecutor(4) as pool:
        database.execute("BEGIN IMMEDIATE")
        moves = [pool.submit(player.post, do="start") for player in players]
        wait(moves, timeout=0.3)
        assert RemoteClient(server).get("/learn/").status_code == 200
        assert not any(move.done() for move in moves)
        database.rollback()


def test_a_crowd_waiting_for_news_takes_no_threads(server):
    assert RemoteClient(server).get("/").status_code == 200
    before = threads(server)
    with ExitStack() as stack:
        for number in range(200):
            stack.enter_context(begin_request(server, f"GET /healthz?wait=table:T{number}:0"))
        assert RemoteClient(server).get("/").status_code == 200
        assert threads(server) < before + 10
