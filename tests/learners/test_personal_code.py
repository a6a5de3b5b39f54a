from math import log2

import pytest

from speedsite.attempts.models import Attempt
from speedsite.learners import codes
from speedsite.learners.models import Learner
from speedsite.web.guards.limits import WRONG_CODES
from tests.support.player import Player, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def code():
    player = Player("/learn/the-cards/").solve_step().open("/progress/")
    return player.page.select_one("#personal-code").get_text()


def test_a_code_has_sixty_bits_and_no_look_alikes():
    assert codes.PERSONAL_LENGTH * log2(len(codes.ALPHABET)) >= 60
    assert not set(codes.ALPHABET) & set("0O1IL2Z5S8BUV")


@pytest.mark.parametrize(
    "typed",
    [
        str,
        str.lower,
        lambda code: f" {code.replace('-', ' ')}\n",
        lambda code: code.replace("-", "–"),
        lambda code: code.replace("-", ""),
        lambda code: f"http://testserver/me/{code}/",
    ],
)
def test_the_code_brings_progress_to_another_device_however_it_is_typed(code, typed):
    other = Player("/progress/")
    other.client.post("/c/", {"code": typed(code)})
    assert "Continue: The cards" in other.open("/").text


def test_using_a_code_keeps_the_way_back_to_this_devices_progress(code):
    other = Player("/learn/aces/").solve_step()
    before = other.learner_id
    other.client.post("/c/", {"code": code})
    assert before not in other.open("/me/").html
    other.client.post("/me/", {"who": other.page.select_one('[name="who"]')["value"]})
    assert other.learner_id == before


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("CDF-GH0", "never have “0”"),
        ("CDF-GHJ-KMN-PRT-34U", "never have “U”"),
        ("cdf gh1 kmn prt 346", "never have “1”"),
        ("CDF", "That has 3"),
        ("C" * 15, "No class or person"),
    ],
)
def test_a_wrong_code_names_the_cause(client, typed, cause):
    response = client.post("/c/", {"code": typed})
    assert response.status_code == 404 and cause in text_of(response)


def test_guessing_is_throttled_but_a_right_code_still_gets_in(client, code, set_time):
    set_time("2027-06-01 10:00:01")
    statuses = [client.post("/c/", {"code": "C" * 15}).status_code for _ in range(30)]
    assert statuses == [404] * WRONG_CODES.most + [429] * (30 - WRONG_CODES.most)
    assert client.post("/c/", {"code": code}).status_code == 302


def test_a_learner_can_delete_everything():
    player = Player("/learn/the-cards/").solve_step().open("/progress/delete/")
    assert Attempt.objects.exists()
    player.client.post(player.response.redirect_chain[-1][0])
    assert not Learner.objects.exists() and not Attempt.objects.exists()


def test_an_old_tab_cannot_delete_the_next_childs_progress(code):
    player = Player("/progress/delete/")
    old_tab = player.response.redirect_chain[-1][0]
    player.client.post("/c/", {"code": code})
    player.client.post(old_tab)
    assert Attempt.objects.exists()


@pytest.mark.parametrize(
    "pasted",
    [
        "https://speed.example/c/CH34KMPT/?utm_source=whatsapp",
        "https://speed.example/c/CH34KMPT?utm_source=whatsapp&fbclid=CDFG/HJKM#top",
        "speed.example/c/ch34-kmpt.",
        "(https://speed.example/c/CH34KMPT/).",
        "Homework for 4/C: https://speed.example/c/CH34KMPT, by Friday please!",
        "https://speed.example/c/CH34KMPT/next/",
        "https://speed.example/c/?code=ch34+kmpt",
        "https://speed.example/learn/aces/?assignment=CH34KMPT&after=x",
        "https://scanner.example/?url=https%3A%2F%2Fspeed.example%2Fc%2FCH34KMPT%2F&data=05",
        "My code is CH34-KMPT.",
        "Go to speed.example/c and type ch34 kmpt",
        "“CH34-KMPT”!",
        "C H 3 4 K M P T",
        "CH\u0663\u0664-KMPT",  # Arabic digits
        "\u200fCH\u06f3\u06f4-KMPT\u200e",  # Persian ones, between direction marks
        "\u0441\u043d\u04374-\u043a\u043c\u0440\u0442",  # Cyrillic
        "C\u039734-\u039a\u039c\u03a1\u03a4",  # Greek
        "\uff23\uff28\uff13\uff14KMPT",  # Full width
    ],
)
def test_a_class_code_is_found_in_what_people_paste(pasted):
    assert codes.tidy(pasted) == "CH34KMPT"


@pytest.mark.parametrize(
    "pasted",
    ["my code: cdf-ghj-kmn-prt-346 (keep it)", "See speed.example/me/CDFGHJKMNPRT346/?s=1 now"],
)
def test_a_personal_code_is_found_in_a_sentence(pasted):
    assert codes.tidy(pasted) == "CDFGHJKMNPRT346"
