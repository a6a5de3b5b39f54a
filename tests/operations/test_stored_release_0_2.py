"""Release 0.2's database, which has rows of every model, must open whole. Never remake its files.

`release-0.2.json` holds the `facts` that the release's own pages showed.
"""

import json

import pytest
import time_machine
from django.core.management import call_command
from django.db import connection

from speedsite.attempts.contract.activity import load
from speedsite.attempts.models import Attempt
from speedsite.board.replay import frames_of
from tests.support.player import Player
from tests.support.rounds import play_out
from tests.support.stored import DATA, StoredDatabase, facts
from tutorial.lessons.kinds.race import GAME

STORED = StoredDatabase("release-0.2")
KNOWN = json.loads((DATA / "release-0.2.json").read_text())
NOW_IN = {
    "attempts_holder": "attempts_participant",
    "attempts_closure": "classroom_link WHERE closed",
    "lead_follower": "room_tablet WHERE is_led",
}


@pytest.fixture(scope="module")
def _upgraded(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), time_machine.travel(f"{KNOWN['now']} +0000"):
        STORED.restore()
        call_command("migrate", verbosity=0)
    yield
    with django_db_blocker.unblock():
        call_command("flush", verbosity=0, interactive=False)


@pytest.fixture(autouse=True)
def _on_the_same_day(_upgraded, db, set_time):
    set_time(KNOWN["now"])


def visit(who, url):
    player = Player()
    player.client.cookies.load(KNOWN["cookies"][who])
    return player.open(url)


def test_no_row_is_lost():
    tables = STORED.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")
    with connection.cursor() as cursor:
        for table in {name for (name,) in tables} - {"django_migrations", "sqlite_sequence"}:
            cursor.execute(f"SELECT count(*) FROM {NOW_IN.get(table, table)}")
            stored = STORED.rows(f"SELECT count(*) FROM {table}")
            assert cursor.fetchall() == stored != [(0,)], table


def test_every_log_replays_to_its_table_and_every_key_and_state_loads():
    kinds = set()
    for attempt in Attempt.objects.all():
        changes, activity = list(attempt.history()), load(attempt.key)
        assert (changes[-1].after if changes else attempt.start) == attempt.table
        assert activity.key == attempt.key
        # A lesson's race keeps the state of a round.
        keeper = GAME if getattr(activity, "race", None) else activity
        assert attempt.state.items() <= keeper.state_of(attempt).dump().items()
        assert frames_of(activity, attempt.participants.first())
        kinds.add(attempt.kind)
    assert kinds >= {"step", "puzzle", "sprint", "round"}


@pytest.mark.parametrize("who", KNOWN["pages"])
def test_pages_show_what_they_did(who):
    pages = KNOWN["pages"][who]
    if who == "ben":
        # He has begun no lesson, so the sixteen empty rows are left out now.
        shown = pages["/progress/"]
        pages = pages | {"/progress/": shown | {".ledger li": shown[".ledger li"][16:]}}
    assert {url: facts(visit(who, url)) for url in pages} == pages


def test_the_teachers_key_opens_the_class_on_a_new_device():
    laptop, results = Player(), f"/teach/link/{KNOWN['link']}/"
    laptop.open("/teach/key/").client.post("/teach/key/", {"key": KNOWN["key"]})
    assert facts(laptop.open(results)) == KNOWN["pages"]["teacher"][results]


def test_its_class_games_now_show_in_the_results():
    page = visit("teacher", f"/teach/link/{KNOWN['link']}/").page
    assert page.select(".grid thead th")[-1].text == "Class games"


def test_an_open_round_is_played_to_its_end():
    ((log,),) = STORED.rows("SELECT log FROM attempts_attempt WHERE subject LIKE 'layout=spit%'")
    ben = play_out(visit("ben", KNOWN["open_round"]).do("resume"), think_ms=300)
    assert log and ben.attempt.log.startswith(log) and ben.attempt.finished_at
