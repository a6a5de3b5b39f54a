"""A real server waits for bodies and for news without holding up anyone else."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.forms import fill
from tests.support.remote import RemoteClient, begin_request, remote, status_of
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), "--workers", "1") as running:
        yield running


def live_results(server):
    teacher = remote(None, server)
    page = fill(teacher, "/teach/new/?add=/learn/aces/", "Make the link", title="A").send().url
    poll = teacher.open(page).page.select_one("#results")["data-news"]
    return teacher, page.split("/")[-2], poll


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


def test_a_crowd_waiting_for_news_takes_no_threads(server):
    _teacher, _code, poll = live_results(server)
    before = threads(server)
    with ExitStack() as stack:
        for _page in range(200):
            stack.enter_context(begin_request(server, f"GET {poll}"))
        assert RemoteClient(server).get("/").status_code == 200
        assert threads(server) < before + 10


def test_a_wait_does_not_tell_whether_a_code_is_real(server):
    _teacher, code, poll = live_results(server)
    kind, signed, _revision = parse_qs(urlsplit(poll).query)["wait"][0].split(":")
    forged = [code, "CDFGHJKM", f"{code}.{'0' * 12}", signed.replace(code, "CDFGHJKM")]
    with ThreadPoolExecutor(5) as pool:
        own, *guesses = (
            pool.submit(RemoteClient(server).get, f"/robots.txt?wait={kind}:{name}:0")
            for name in (signed, *forged)
        )
        assert own.result().status_code == 200
        assert not wait(guesses, timeout=1).done
        assert {guess.result().status_code for guess in guesses} == {200}
