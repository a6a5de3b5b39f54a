"""One round, one log, and a person in each seat."""

import json

import pytest

from speedsite.attempts.models import Attempt, Participant
from speedsite.attempts.upkeep.owners import delete_learners
from speedsite.learners.models import Learner
from speedsite.rules.table import NORTH
from tests.support.player import Player
from tests.support.story import STORY, STORY_TABLE

pytestmark = pytest.mark.django_db
GAME = "/practice/?pace=wait"


@pytest.fixture
def pair():
    """The worked example's deal, with a second learner in the bot's place."""
    south, north = Player(GAME).do("start"), Player("/learn/the-cards/").solve_step()
    attempt = south.attempt
    attempt.lay(STORY_TABLE)
    attempt.bot_seat, attempt.log, attempt.state = None, "", {}
    attempt.save()
    attempt.sit(NORTH, north.participant.learner_id).save()
    return south.open(GAME), north.open(GAME)


def play_the_story(south, north):
    for move in STORY["moves"]:
        match move.split():
            case ["flip"]:
                south.do("flip")
                north.do("flip")
            case [seat, card, pile]:
                (south if seat == "you" else north).play(card, pile)
    return south.do("tick"), north.do("tick")


def test_each_seat_has_its_own_hand_and_the_same_piles(pair):
    south, north = pair
    assert south.cards("hand") == STORY["you"]["hand"].split()
    assert north.cards("hand") == STORY["north"]["hand"].split()
    assert south.cards("centre") == north.cards("centre") == ["6D", "JC"]
    assert south.cards("north-hand") == north.cards("north-hand") == []


def test_a_seat_cannot_play_the_others_card_or_use_its_ticket(pair):
    south, north = pair
    assert north.play("7S", 0).cards("centre") == ["6D", "JC"]
    assert north.post(ticket=south.ticket, card="7S", pile=0).status_code == 409


def test_the_board_tells_and_animates_all_since_the_page_last_looked(pair):
    south, north = pair
    south.play("7S", 0).play("QD", 1)
    north.play("KH", 1, since=north.board["data-length"])
    played = [beat[-1] for beat in json.loads(north.board["data-flights"])]
    assert [(one["card"], one["origin"], one["to"]) for one in played] == [
        ("7S", "north-hand-1", "centre-0"),
        ("QD", "north-hand-2", "centre-1"),
        ("KH", "hand-1", "centre-1"),
    ]
    assert "Yellow played the 7 of spades" in north.text and "You played the king" in north.text
    assert "8C" not in north.html.replace(north.ticket, "") and "8 of clubs" not in north.html
    assert north.do("tick", since=3).board["data-flights"] == "[]"


def test_a_wrong_try_is_told_and_charged_to_its_own_seat_alone(pair):
    south, north = pair
    assert "The 3 is 3 steps from the 6" in north.play("3S", 0).notice
    assert south.do("tick").notice == "" and south.participant.mistakes == []
    assert north.participant.mistakes == ["too-far"]


def test_the_result_review_and_progress_are_each_seats_own(pair):
    south, north = play_the_story(*pair)
    assert (south.result, north.result) == ("won", "lost")
    assert "Blue had 3 cards left" in south.banner and "You had 3 cards left" in north.banner
    assert "You won this round" in south.follow("review").text
    assert "Yellow won this round" in north.follow("review").text
    assert north.open(f"{north.path}replay/").cards("hand")[:5] == STORY["north"]["hand"].split()
    assert "Won by 3" in south.open("/progress/").text
    assert "Lost by 3" in north.open("/progress/").text


def test_a_round_outlives_one_of_its_players_but_not_both(pair):
    south, north = play_the_story(*pair)
    delete_learners(Learner.objects.filter(id=south.learner_id))
    assert "Yellow won this round" in north.follow("review").text
    delete_learners(Learner.objects.all())
    assert not Attempt.objects.exists() and not Participant.objects.exists()
