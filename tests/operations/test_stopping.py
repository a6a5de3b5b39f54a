import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

import pytest

from speedsite.management.commands.serve import KILL_AFTER_SECONDS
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
    [
        lambda server: server.process.terminate(),
        lambda server: os.killpg(server.process.pid, signal.SIGTERM),
        lambda server: os.killpg(server.process.pid, signal.SIGINT),
    ],
    ids=["kill", "systemctl stop", "Ctrl+C"],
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
        assert server.process.wait(KILL_AFTER_SECONDS - 0.5) == 0
    assert capfd.readouterr().err == ""


def test_each_worker_has_a_core_and_one_that_dies_leaves_it_to_the_next(tmp_path):
    cores = sorted(os.sched_getaffinity(0))[:2]
    command = ("taskset", "--cpu-list", ",".join(map(str, cores)), COMMAND)
    with Server(tmp_path, "--workers", str(len(cores)), command=command) as server:
        first = server.workers()[0]
        os.kill(first, signal.SIGKILL)
        for _try in range(600):
            with suppress(OSError):
                held = {one: os.sched_getaffinity(one) for one in server.workers()}
                if first not in held and sorted(map(sorted, held.values())) == [[n] for n in cores]:
                    return
            time.sleep(0.1)
    pytest.fail(f"the workers are on {held}")
