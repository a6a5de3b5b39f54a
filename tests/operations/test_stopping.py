import os
import signal
from contextlib import suppress

import pytest

from tests.support.remote import RemoteClient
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
