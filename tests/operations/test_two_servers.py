"""Two servers, one database, no sticky sessions. On PostgreSQL when the tests run on it."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from django.db import connection

from tests.support.autoplayer import next_move
from tests.support.friends import look, open_table, take_seat
from tests.support.remote import remote
from tests.support.server import Server, url_of_test_database


@pytest.fixture
def servers(tmp_path, transactional_db):
    url = f"sqlite:///{tmp_path}/shared.sqlite3"
    if connection.vendor == "postgresql":
        url = url_of_test_database()
    shared = {"DATABASE_URL": url, "SECRET_KEY": "the same on both"}
    with (
        Server(tmp_path / "one", "--workers", "1", **shared) as one,
        Server(tmp_path / "two", "--workers", "1", **shared) as two,
    ):
        yield one, two


def test_they_serve_one_game_and_one_class_in_turn_and_agree_on_the_daily(servers):
    player = remote("/practice/?pace=wait", *servers)
    while player.state != "over":
        assert player.post(**next_move(player.view)).status_code == 200
    assert "Longest chain" in player.follow("review").text

    teacher = remote("/teach/new/", *servers)
    form = {"title": "Monday", "audience": "new", "item": "/learn/the-cards/goal/"}
    results = teacher.client.post("/teach/new/", form).url
    link = f"/c/{results.split('/')[-2]}/"
    pupil = remote(link, *servers)
    pupil.client.post(f"{link}join/")
    pupil.open(f"{link}next/").play("8H", 0)
    assert len(teacher.open(results).page.select(".grid [aria-label^=done]")) == 1

    first, second = (remote("/puzzles/daily/2026-07-01/hard/", server) for server in servers)
    assert first.cards("hand") + first.cards("draw") == second.cards("hand") + second.cards("draw")


def test_a_friend_on_one_server_hears_of_a_move_on_the_other(servers):
    host = open_table(host=remote(None, servers[0]))
    guest = take_seat(host.table, remote(None, servers[1]))
    host.open(host.table)
    with ThreadPoolExecutor(1) as pool:
        news = pool.submit(look, host)
        assert not wait([news], timeout=0.5).done
        guest.do("start")
        assert "Blue is ready" in news.result(timeout=15).text
