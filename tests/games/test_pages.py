import re

import pytest

from speedsite.attempts.log.events import Moved
from speedsite.attempts.log.mistakes import Mistake
from speedsite.attempts.models import Attempt
from speedsite.board.nouns import card_name
from speedsite.rules.layouts import LAYOUTS, Rules
from speedsite.rules.notation import position
from speedsite.rules.table import YOU
from tests.support.mixes import all_cards
from tests.support.player import Player
from tests.support.rounds import play_out
from tests.support.simulation import Game, act
from tutorial.games.readings import spot_times
from tutorial.games.setup.pace import seconds_at

pytestmark = [pytest.mark.django_db, pytest.mark.long]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_response_holds_a_hidden_card(layout):
    player = Player(f"/practice/?layout={layout}&pace=6")
    ever_seen = set(all_cards(player.attempt.start.seen_by(YOU)))

    def check():
        table = player.attempt.table
        for _before, _event, after in player.attempt.history():
            ever_seen.update(all_cards(after.seen_by(YOU)))
        html = player.html.replace(player.ticket, "")
        for hidden in set(all_cards(table)) - ever_seen:
            assert not re.search(rf"(?<![\w-])c?{hidden}\b|\b{card_name(hidden)}", html)

    check()
    play_out(player, each_move=check)


def test_a_reload_resumes_the_same_round_paused():
    player = Player("/practice/?pace=3").do("start")
    hand = player.cards("hand")
    assert player.open("/practice/?pace=3").state == "paused"
    assert "data-due" not in player.board.attrs
    assert player.do("resume").state == "playing" and player.cards("hand") == hand


def test_two_tabs_cannot_score_a_round_twice():
    address = "/practice/?pace=2&match=wins"
    first = Player(address).do("start")
    second = first.another_tab(address)
    play_out(first)
    second.do("resume").do("tick", at=999_999)
    assert sum(second.stored_state.match.score) == 1
    assert sum(first.follow("next").stored_state.match.score) == 1


def test_adaptive_starts_from_the_learners_timings_so_far():
    player = play_out(Player("/practice/?pace=1"), think_ms=2000).open("/practice/")
    assert 1.5 < seconds_at(player.stored_state.pace) < 4
    slow = Player()
    for step in ("on-king", "on-two", "round-the-corner"):
        slow.open(f"/learn/aces/{step}/").do("hint")
        Attempt.objects.filter(id=slow.attempt.id).update(clock=12_000, revision=9)
        slow.solve_step()
    assert seconds_at(slow.open("/practice/").stored_state.pace) > 12


def test_help_lights_up_what_fits_and_marks_one_tap_cards():
    scene = Game("pace=1&glow=on&one-tap=on", table=position("7S 5D KC", "6D 8C", north="2C")).scene
    assert set(scene.glow) == {"7S", "5D"} and scene.one_tap == {"5D": 0}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_round_has_a_review_a_replay_and_a_place_in_progress(layout, client):
    player = play_out(Player(f"/practice/?layout={layout}&pace=4&jokers=on"))
    moves = sum(isinstance(event, Moved) for event in player.attempt.events)
    review = player.follow("review").path
    assert "Longest chain" in player.text and player.page.select("#tip .primary")
    assert len(player.open(f"{review}replay/").page.select("template")) == moves + 1
    assert "Bubbles" in player.open("/progress/").text
    assert client.get(review).status_code == client.get(f"{review}replay/").status_code == 404


def reviewed(table, *plays):
    game = Game("pace=1", table=table)
    for number, (code, pile) in enumerate(plays, 1):
        game.act(act("play", code, target=pile), 1000 * number)
    return game.review


def test_a_missed_chain_opens_as_a_puzzle():
    (moment,) = reviewed(position("4H 6S 7C 8D JH", "5C KD", north="9C"), ("4H", 0)).moments
    assert (moment.got, len(moment.best)) == (1, 3)
    assert moment.puzzle.url == "/puzzles/position/?hand=4H,6S,7C,8D,JH&piles=5C,KD"


def test_a_chain_that_needed_the_hidden_draw_pile_is_not_held_against_the_learner():
    table = position("4H 6S JH JD JS", "5C KD", draw="7C 8D", north="9C")
    assert reviewed(table, ("4H", 0)).moments == []


def test_a_missed_chain_under_other_rules_is_no_puzzle():
    table = position("4H 6S 6C", "5C KD", north="9C", rules=Rules(doubles=True))
    assert reviewed(table, ("4H", 0)).moments[0].puzzle is None


def test_the_coach_times_plays_counts_the_chain_and_picks_the_tip():
    table = position("6S 7C 8D 5H 8H", "5C KD", north="JC")
    review = reviewed(table, ("5H", 0), ("6S", 0), ("7C", 0), ("8D", 0), ("8H", 0))
    assert spot_times(review.participant.attempt, YOU) == [2000, 1000, 1000]
    assert review.longest_chain == 3
    assert review.tip.about is Mistake.SAME_RANK


def test_a_replay_calls_the_rival_by_its_name():
    player = play_out(Player("/practice/?pace=4"))
    replay = player.open(f"{player.follow('review').path}replay/")
    assert replay.page.select_one('[data-zone="north-hand"]')["aria-label"] == "Bubbles's hand"
    assert "Bubbles played the" in replay.html and "North played" not in replay.html
