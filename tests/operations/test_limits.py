from dataclasses import replace

import pytest

from speedsite.web.guards import limits
from tests.support.player import Player
from tests.support.school import Teacher, join, start

pytestmark = pytest.mark.django_db
STEP = "/learn/chains/both-piles/"


@pytest.fixture
def allow(monkeypatch, time_machine):
    time_machine.move_to("2026-06-01 10:00:01+00:00", tick=False)
    return lambda name, most: monkeypatch.setattr(
        limits, name, replace(getattr(limits, name), most=most)
    )


@pytest.mark.parametrize("address", [STEP, f"/embed{STEP}"])
def test_a_flood_of_moves_waits_a_minute_and_holds_up_nobody_else(allow, time_machine, address):
    allow("MOVES_BY_PLAYER", 3)
    player = Player(address)
    assert [player.post(card="7H", pile=0).status_code for _ in range(4)] == [200, 200, 200, 429]
    assert Player(address).post(card="3D", pile=0).status_code == 200
    time_machine.shift(60)
    assert player.post(card="3D", pile=0).status_code == 200


def test_one_learners_refused_attempts_cost_their_school_nothing(allow):
    allow("ATTEMPTS_BY_LEARNER", 1)
    allow("ATTEMPTS_BY_ADDRESS", 2)
    pest = Player(STEP).play("3D", 0).open("/learn/aces/")
    assert [pest.post(do="hint").status_code for _ in range(3)] == [429] * 3
    assert [Player(STEP).post(do="hint").status_code for _ in range(2)] == [200, 429]


def test_pupils_that_a_full_class_refused_cost_their_school_nothing(allow):
    allow("ROWS_BY_ADDRESS", 10 + 150 + 60)
    teacher = Teacher()
    assert teacher.add_pupils(150).status_code == 302
    assert [teacher.add_pupils(60).status_code for _ in range(3)] == [409] * 3
    assert teacher.add_pupils(50).status_code == 302


GUESSES = {
    "its page": lambda one, code: one.client.get(f"/c/{code}/"),
    "the box": lambda one, code: one.client.post("/c/", {"code": code}),
    "who is playing": lambda one, code: one.client.get(f"/me/?link={code}"),
    "switching": lambda one, code: one.client.post("/me/", {"link": code}),
    "next": lambda one, code: one.client.get(f"/c/{code}/next/"),
    "join": lambda one, code: one.client.post(f"/c/{code}/join/"),
    "pick": lambda one, code: one.client.post(f"/c/{code}/pick/"),
    "two": lambda one, code: one.client.get(f"/c/{code}/two/"),
    "preview": lambda one, code: one.client.post(f"/c/{code}/preview/"),
    "follow": lambda one, code: one.client.post(f"/c/{code}/follow/?enter"),
    "any page": lambda one, code: one.client.get(f"/rules/?assignment={code}"),
    "a move": lambda one, code: one.client.post(
        f"/play/?assignment={code}", {"ticket": one.ticket, "do": "hint"}
    ),
}


@pytest.mark.parametrize("guess", GUESSES.values(), ids=GUESSES)
def test_a_links_code_is_guessed_at_no_address_without_it_counting(allow, guess):
    allow("WRONG_CODES", 2)
    code, stranger = Teacher().link.code, Player(STEP)
    refused = [guess(stranger, f"CDFGHJK{last}").status_code == 429 for last in "MNP"]
    assert refused == [False, False, True]
    assert guess(stranger, code).status_code != 429


def test_boards_left_open_on_a_deleted_link_are_no_wrong_guesses(allow):
    allow("WRONG_CODES", 0)
    teacher = Teacher()
    pupil = start(join(teacher.link), teacher.link)
    assert teacher.client.post(f"{teacher.link_page}delete/").status_code == 302
    assert pupil.post(do="hint").status_code == 200
