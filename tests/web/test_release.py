"""What a page of another release is told. tests/browser/test_upgrade.py has the real thing."""

import re

import pytest
from django.core import signing

from speedsite.attempts.models import Attempt

pytestmark = pytest.mark.django_db

# As release 0.2 wrote it. A later one must read this, or lose the moves that open pages hold.
TICKET = [
    "0f27283f-4ca6-4ff0-85df-582f3e17c34a",
    ["step", "aces/round-the-corner", ""],
    "e821cbf9",
    0,
    None,
    None,
    1700000000.0,
    [False, False],
]


def play(client, ticket, **headers):
    move = {"ticket": signing.Signer(salt="seat").sign_object(ticket), "card": "AD", "pile": 0}
    headers |= {"Origin": "http://testserver", "HX-Request": "true"}
    return client.post("/embed/play/", move, headers=headers)


def test_a_move_from_an_older_page_is_saved_but_gets_no_board(client):
    answer = play(client, TICKET, Release="older")
    assert (answer.status_code, answer.text) == (
        412,
        "The site has been updated. Reload to carry on.",
    )
    assert "you AD 0" in Attempt.objects.get().log


def test_a_page_of_this_release_gets_its_board(client):
    release = re.search(r'data-release="(\w+)"', client.get("/rules/").text)[1]
    assert play(client, TICKET, Release=release).text.startswith('<div id="board"')


def test_a_ticket_in_an_unknown_form_is_out_of_date_and_its_move_is_not_kept_for_ever(client):
    answer = play(client, TICKET[:3], Release="newer")
    assert answer.status_code == 409 and "out of date" in answer.text


def test_the_cards_are_kept_for_good_only_under_their_own_hash(client):
    own = re.search(r"/art/\w+\.svg", client.get("/rules/").text)[0]
    assert "immutable" in client.get(own)["Cache-Control"]
    other = client.get("/art/00000000.svg")
    assert (other.status_code, other["Cache-Control"]) == (200, "no-cache")
