"""A real `speedsite serve`, in its own processes, on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path
from urllib.parse import urlsplit

from django.db import connection

COMMAND = Path(sys.executable).with_name("speedsite")
_SITE_VARIABLES = ("DJANGO_SETTINGS_MODULE", "DATABASE_URL", "SECRET_KEY", "SPEEDSITE_URL")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment(data_dir, **extra):
    clean = {name: value for name, value in os.environ.items() if name not in _SITE_VARIABLES}
    return clean | {"SPEEDSITE_DATA_DIR": str(data_dir)} | extra


def url_of_test_database():
    """On PostgreSQL."""
    given = urlsplit(os.environ["DATABASE_URL"])
    return given._replace(path=f"/{connection.settings_dict['NAME']}").geturl()


def run_command(data_dir, *args, **extra):
    env = environment(data_dir, **extra)
    return subprocess.run([COMMAND, *args], env=env, capture_output=True, text=True, timeout=120)


class Server:
    def __init__(self, data_dir, *args, command=(COMMAND,), port=None, **extra):
        self.data_dir, self.port = Path(data_dir), port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = self.data_dir / "speed.sqlite3"
        self._command = [*command, "serve", "--port", str(self.port), *args]
        self._env = environment(data_dir, **extra)

    def start(self):
        self.process = subprocess.Popen(
            self._command,
            env=self._env,
            cwd="/",
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        self.banner = self.process.stdout.readline()
        for _try in range(600):
            assert self.process.poll() is None, "the server stopped while starting"
            try:
                urllib.request.urlopen(f"{self.url}/healthz", timeout=30).close()
                return self
            except OSError:
                time.sleep(0.1)
        raise TimeoutError("the server did not answer")

    def workers(self):
        """Its children, but for the one with which Python tidies up after them."""
        children = Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children")
        return [
            int(child)
            for child in children.read_text().split()
            if "resource_tracker" not in Path(f"/proc/{child}/cmdline").read_text()
        ]

    def kill(self):
        """kill -9, to the main process and its workers."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.process.stdout.close()
        self.frees_port()

    def frees_port(self):
        for _try in range(200):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)):
                    return True
            time.sleep(0.05)
        return False

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
