"""Installed as a host might, with no lock file. `make test-installs` runs this."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.autoplayer import next_move
from tests.support.remote import remote
from tests.support.server import Server
from tests.support.sprints import cards_of, chains

CHECKOUT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")


def uv(*args):
    return subprocess.run([UV, *args], check=True, stdout=subprocess.PIPE, text=True).stdout


def newest_from_git(folder):
    """Its last commit."""
    return [f"speedsite[postgres] @ git+{CHECKOUT.as_uri()}"]


def lowest_from_a_wheel(folder):
    """Only the dependencies that are named here count as direct, and so go to their lowest."""
    uv("build", "--quiet", "--wheel", "--out-dir", folder, CHECKOUT)
    named = ["--requirements", CHECKOUT / "pyproject.toml", "--extra", "postgres"]
    return [*folder.glob("*.whl"), *named, "--resolution", "lowest-direct"]


@pytest.mark.parametrize("source", [newest_from_git, lowest_from_a_wheel])
def test_it_serves_a_lesson_a_daily_a_race_and_a_teacher(tmp_path, source, capfd):
    site = tmp_path / "site"
    uv("venv", "--quiet", "--python", sys.executable, site)
    uv("pip", "install", "--quiet", "--python", site, *source(tmp_path))
    installed = uv("pip", "freeze", "--quiet", "--python", site).split()
    assert ("django==5.2" in installed) == (source is lowest_from_a_wheel)

    with Server(tmp_path / "data", command=(site / "bin/speedsite",)) as server:
        player = remote("/learn/the-cards/", server)
        assert player.play("8H", 0).result == "won"

        player.open("/puzzles/daily/2026-03-02/easy/")
        for play in max(chains(*cards_of(player)), key=len):
            player.play(*play)
        assert player.result == "won"

        player.open("/practice/?pace=wait")
        while player.state != "over":
            assert player.post(**next_move(player.view)).status_code == 200
        assert player.open("/practice/?pace=6").do("start").state == "playing"

        form = {"title": "Monday", "audience": "new", "item": "/learn/aces/"}
        link = player.open("/teach/new/").client.post("/teach/new/", form).url
        assert player.open(f"{link}projector/").page.select("svg.qr")
        assert player.client.get(f"{link}results.xlsx").content.startswith(b"PK")
    assert capfd.readouterr().err == ""
