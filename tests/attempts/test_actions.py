import pytest
from django.test import Client

from speedsite.attempts.models import MOST_EVENTS, Attempt
from speedsite.attempts.seats.store import OvertakenError, act_and_save
from speedsite.learners.models import Learner
from speedsite.rules.cards import cards
from speedsite.web.guards.limits import ATTEMPTS_BY_LEARNER
from tests.support.player import Player
from tests.support.simulation import act

pytestmark = pytest.mark.django_db
STEP = "/learn/chains/both-piles/"


def test_opening_a_board_sets_a_lasting_cookie_and_writes_nothing():
    player = Player(STEP)
    cookie = player.response.cookies["learner"]
    assert cookie["httponly"] and cookie["max-age"] > 365 * 24 * 3600
    assert "no-store" in player.response["Cache-Control"]
    assert not Learner.objects.exists() and not Attempt.objects.exists()


def test_a_move_answers_with_the_board_alone():
    player = Player(STEP).play("3D", 0)
    assert player.html.startswith('<div id="board"')
    assert player.cards("centre") == ["3D", "JD"]


def test_a_reload_resumes_the_open_attempt():
    player = Player(STEP).play("3D", 0)
    assert player.open(STEP).cards("centre") == ["3D", "JD"]


def test_a_repeated_request_counts_once():
    player = Player(STEP)
    for _time in range(3):
        player.do("hint", action_id="same")
    assert player.participant.hints == 1


def test_a_second_tab_cannot_play_a_card_twice_and_makes_no_mistake():
    first = Player(STEP).play("3D", 0)
    second = first.another_tab(STEP)
    first.play("2C", 0)
    assert second.play("2C", 0).count("centre") == 4
    assert second.participant.mistakes == []


def test_a_save_on_top_of_a_newer_one_is_refused():
    player = Player(STEP).play("3D", 0)
    stale = player.attempt
    player.play("2C", 0)
    with pytest.raises(OvertakenError):
        act_and_save(player.activity, stale, act("play", "QS", target=1, id="late"))
    assert player.attempt.table.tops == cards("2C JD")


def test_a_move_saved_by_another_worker_is_never_overwritten_or_hidden():
    player = Player(STEP).play("3D", 0)
    act_and_save(player.activity, player.attempt, act("play", "QS", target=1, id="a"))
    assert player.do("tick").cards("centre") == ["3D", "QS"]
    act_and_save(player.activity, player.attempt, act("play", "KH", target=1, id="b"))
    assert player.play("2C", 0).result == "won"


def test_the_log_alone_rebuilds_the_table():
    attempt = Player("/learn/stuck/reshuffle/").do("flip").attempt
    *_earlier, (_before, _event, last) = attempt.history()
    assert last == attempt.table != attempt.start


def test_an_attempt_accepts_only_its_owner():
    owner, stranger = Player(STEP).play("3D", 0), Player(STEP)
    assert stranger.post(ticket=owner.ticket, card="2C", pile=0).status_code == 409
    del stranger.client.cookies["learner"]
    assert stranger.post(ticket=owner.ticket, card="2C", pile=0).status_code == 409
    assert stranger.open(f"{STEP}?attempt={owner.attempt.id}").cards("centre") == ["4S", "JD"]


def test_a_browser_that_refuses_cookies_still_plays():
    player = Player(STEP)
    player.client.cookies.clear()
    assert player.solve_step().participant.learner is None


@pytest.mark.parametrize("origin", [None, "null", "http://other.test", "http://testserver:1"])
def test_a_move_must_come_from_this_site(origin):
    player = Player(STEP, Client(headers={"Origin": origin} if origin else {}))
    assert player.post(card="3D", pile=0).status_code == 403


def test_a_changed_ticket_is_refused():
    player = Player(STEP)
    assert player.post(ticket="x" + player.ticket, card="3D", pile=0).status_code == 409


def test_an_attempt_at_an_older_version_of_a_step_is_left_behind(monkeypatch):
    player = Player(STEP).play("3D", 0)
    monkeypatch.setattr("tutorial.lessons.activity.crc32", lambda table: 1)
    assert player.post(card="2C", pile=0).status_code == 409
    assert player.open(STEP).cards("centre") == ["4S", "JD"]


def test_stamps_stay_in_order_and_within_real_time():
    player = Player(STEP).play("3D", 0, at=900).play("2C", 0, at=100).play("QS", 1, at=9_999_999)
    first, second, third = (event.at for event in player.attempt.events)
    assert (first, second) == (900, 900) and third < 600_000


def test_a_log_past_its_limit_is_refused_and_a_reload_starts_afresh():
    player = Player(STEP).play("3D", 0)
    Attempt.objects.update(log="0\thint\t0\t1\n" * MOST_EVENTS, revision=MOST_EVENTS)
    assert player.post(do="hint").status_code == 413
    assert player.open(STEP).play("3D", 0).attempt.length == 1


def test_one_learner_cannot_make_rows_without_end(set_time):
    set_time("2026-06-01 10:00:01")
    player = Player(STEP)
    ATTEMPTS_BY_LEARNER.spend(player.participant.learner_id, ATTEMPTS_BY_LEARNER.most)
    assert player.post(do="hint").status_code == 429
    assert Player(STEP).post(do="hint").status_code == 200
