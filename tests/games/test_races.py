"""What a try costs when the table has changed under it."""

import pytest

from speedsite.attempts.log.events import LostRace, Refused
from speedsite.attempts.models import MOST_EVENTS
from speedsite.rules.cards import cards
from speedsite.rules.layouts import Rules
from speedsite.rules.notation import position
from tests.support.simulation import Game, act

# North has a run on the left pile. On the right, your 10 and your 8 both fit the 9.
TABLE = position("AS KH TH 8S QD", "2C 9C", north="3D 4D 5D 6D", side="KD / KS")


def play(code, pile, seen="", looked=None):
    return act("play", code, target=pile, seen=cards(seen), looked=looked)


def then(game, action, after=50):
    return game.act(action, game.attempt.clock + after)


def cost(game):
    """Races lost, wrong tries, and whether the hand was locked."""
    kinds = [type(event) for event in game.attempt.events]
    return kinds.count(LostRace), kinds.count(Refused), any(game.state.locked_until)


RACE, FREE, WRONG = (1, 0, False), (0, 0, False), (0, 1, True)


@pytest.mark.parametrize(
    ("covers", "seen", "expected"),
    [(1, "2C", RACE), (1, "3D 2C", RACE), (2, "4D 3D 2C", RACE), (2, "4D 3D", WRONG)],
)
def test_a_card_that_fitted_a_top_just_seen_loses_a_race_to_north(covers, seen, expected):
    game = Game("pace=5", table=TABLE)
    for _cover in range(covers):
        game.tick()
    assert cost(then(game, play("AS", 0, seen, game.attempt.length))) == expected


@pytest.mark.parametrize(
    ("seen", "looked", "expected"),
    [("TH 9C", 2, WRONG), ("TH 9C", 1, WRONG), ("9C", 1, FREE), ("", 1, FREE)],
    ids=["landed", "still in the air", "second tab", "second tab with no script"],
)
def test_covering_a_pile_yourself_is_never_a_race(seen, looked, expected):
    game = then(Game("pace=5", table=TABLE), play("TH", 1))
    assert cost(then(game, play("8S", 1, seen, looked))) == expected


def test_north_playing_on_top_of_your_own_cover_makes_no_race():
    game = then(Game("pace=5", table=position("TH 8S", "2C 9C", north="JD 6D")), play("TH", 1))
    while game.table.tops[1] != "JD":
        game.tick()
    assert cost(then(game, play("8S", 1, "JD TH 9C", game.attempt.length))) == WRONG


def test_the_rest_of_a_chain_comes_back_free_after_a_lost_race():
    game = Game("pace=5", table=TABLE).tick()
    for code, seen in [("AS", "3D 2C"), ("KH", "3D AS 2C"), ("QD", "3D KH AS 2C")]:
        then(game, play(code, 0, seen, game.attempt.length))
    assert cost(game) == RACE


def test_building_on_a_card_already_shown_to_be_wrong_is_wrong_too():
    game = then(Game("pace=1", table=TABLE), play("KH", 1, "9C", 1))
    assert cost(then(game, play("QD", 1, "9C KH", 2))) == (0, 2, False)


def test_a_card_that_was_wrong_on_a_stale_screen_too_is_wrong():
    game = Game("pace=5", table=TABLE).tick()
    assert cost(then(game, play("8S", 0, "2C", looked=1))) == WRONG


@pytest.mark.parametrize(
    ("looked", "after", "wrong_tries"), [(1, 1500, 0), (2, 100, 0), (2, 1500, 1)]
)
def test_a_second_draw_is_wrong_only_once_the_full_hand_was_seen(looked, after, wrong_tries):
    table = position("AS KH TH 8S", "2C 9C", draw="5H 6H", north="6D", rules=Rules(draw_one=True))
    game = then(Game("pace=1&draw-one=on", table=table), act("draw", looked=1))
    then(game, act("draw", looked=looked), after)
    assert cost(game)[1] == len(game.participant.mistakes) == wrong_tries


def test_a_flip_that_another_tab_has_made_already_is_free():
    game = Game("pace=5", table=position("QS", "2C 9C", north="6D", side="KD / KS"))
    for _tab in range(2):
        then(game, act("flip", looked=1))
    assert cost(game) == FREE and game.table.tops == cards("KD KS")


@pytest.mark.parametrize(
    "nothing_doing",
    [play("AS", 0, "3D 2C"), play("8S", 0), act("play", target=0), act("draw"), act("flip")],
    ids=["race", "wrong try", "no card", "draw", "flip"],
)
def test_no_kind_of_try_fills_the_log(nothing_doing):
    game = Game("pace=1", table=TABLE).tick()
    for _try in range(MOST_EVENTS):
        then(game, nothing_doing, after=0)
    assert game.play_out(1).attempt.length < MOST_EVENTS * 0.6
