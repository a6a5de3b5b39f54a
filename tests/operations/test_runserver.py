"""`manage.py runserver`, in a copy of the checkout that the test may change."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

from tests.support.remote import RemoteClient, remote
from tests.support.server import environment, free_port, run_command

CHECKOUT = Path(__file__).parents[2]


def comes_to_show(site, address, words):
    for _try in range(600):
        with suppress(OSError):
            if words in RemoteClient(site).get(address).content.decode():
                return True
        time.sleep(0.1)
    return False


def test_it_plays_from_nothing_and_shows_a_changed_template_and_style(tmp_path):
    for folder in ("speedsite", "puzzles", "tutorial", "templates", "static"):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder)
    shutil.copy(CHECKOUT / "manage.py", tmp_path)
    site = SimpleNamespace(port=free_port())
    command = [sys.executable, "manage.py", "runserver", str(site.port)]
    env = environment(tmp_path / "data")
    with subprocess.Popen(command, cwd=tmp_path, env=env, start_new_session=True) as process:
        try:
            assert comes_to_show(site, "/learn/the-cards/", 'id="board"')
            assert remote("/learn/the-cards/", site).play("8H", 0).result == "won"
            # The reloader sees only what changes after its first look, a second or so in.
            time.sleep(3)
            for name in ("templates/board/zone.html", "static/page.css"):
                with (tmp_path / name).open("a") as file:
                    file.write("/* just changed */")
            assert comes_to_show(site, "/learn/the-cards/", "just changed")
            assert comes_to_show(site, "/static/page.css", "just changed")
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def test_serve_refuses_to_run_with_debugging(tmp_path):
    debugging = {"DJANGO_SETTINGS_MODULE": "speedsite.development"}
    result = run_command(tmp_path, "serve", "--port", str(free_port()), **debugging)
    assert result.returncode == 1 and "debugging" in result.stderr
