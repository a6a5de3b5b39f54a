import os
import signal
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

import pytest

from tests.support.remote import RemoteClient, remote
from tests.support.server import COMMAND, Server


def hang_up(server):
    os.killpg(server.process.pid, signal.SIGHUP)


@pytest.mark.parametrize("stop", [hang_up, lambda server: server.process.kill()])
def test_no_worker_keeps_the_port_after_a_closed_terminal_or_a_killed_parent(tmp_path, stop):
    # The tests themselves may be running under nohup.
    command = ("env", "--default-signal=HUP", COMMAND)
    with Server(tmp_path, "--workers", "2", command=command) as server:
        try:
            stop(server)
            server.process.wait(30)
            assert server.frees_port()
        finally:
            with suppress(ProcessLookupError):
                os.killpg(server.process.pid, signal.SIGKILL)


def test_under_nohup_it_outlives_the_terminal(tmp_path):
    with Server(tmp_path, "--workers", "1", command=("nohup", COMMAND)) as server:
        workers = server.workers()
        hang_up(server)
        assert {RemoteClient(server).get("/").status_code for _ in range(30)} == {200}
        assert server.workers() == workers


@pytest.mark.parametrize(
    "stop",
    [lambda server: server.process.terminate(), lambda server: os.killpg(server.process.pid, 2)],
    ids=["systemctl stop", "Ctrl+C"],
)
def test_stopping_answers_a_held_poll_and_no_worker_has_to_be_killed(tmp_path, stop, capfd):
    with Server(tmp_path, "--workers", "2") as server, ThreadPoolExecutor(4) as pool:
        host = remote("/friend/", server)
        host.open(host.client.post("/friend/").url)
        address = host.page.select_one("#waiting")["data-news"]
        polls = [pool.submit(host.client.get, address) for _tab in range(4)]
        assert not wait(polls, timeout=1).done
        stop(server)
        assert [poll.result().status_code for poll in polls] == [204] * 4
        assert server.process.wait(30) == 0
    assert capfd.readouterr().err == ""
