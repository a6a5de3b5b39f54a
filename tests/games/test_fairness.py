"""Thousands of rounds on a fake clock."""

from itertools import pairwise, product

import pytest

from tests.support.duel import evened_shares, share_won
from tests.support.mixes import every_mix
from tests.support.simulation import Game, adaptive_rates, win_rate
from tutorial.games.setup.options import Setup
from tutorial.games.setup.pace import GENTLEST_SECONDS, Pace, adjusted, seconds_at

pytestmark = pytest.mark.long


@pytest.mark.parametrize("seconds", [1, 2, 4, 6, 12])
def test_an_adaptive_north_gives_every_learner_a_close_game(seconds):
    late_wins, early_losses = adaptive_rates(seconds, learners=16)
    assert 0.5 <= late_wins <= 0.7
    assert early_losses < 0.8


def test_north_slows_to_twenty_seconds_and_says_so():
    previous = None
    for seed in range(5):
        game = Game("pace=adaptive", seed, previous)
        previous = game.play_out(60)
    assert seconds_at(previous.state.next_pace) == pytest.approx(GENTLEST_SECONDS)
    assert "20 seconds a card" in game.scene.notice.text


def test_no_step_between_paces_is_a_cliff():
    rates = [win_rate(pace, 2, 80) for pace in range(3, 9)]
    assert rates[0] > 0.8 and rates[-1] < 0.2
    assert all(easier - harder < 0.4 for easier, harder in pairwise(rates))


def test_mashing_eight_tries_a_second_loses_to_pace_ten():
    assert sum(Game("pace=10", seed).mash().result == "won" for seed in range(150)) < 0.15 * 150


def test_a_long_bout_of_mashing_still_leaves_room_to_finish():
    game = Game("pace=1", 1).mash(tries_a_second=40)
    assert game.result and game.attempt.length < 1000


@pytest.mark.parametrize("rules", every_mix(), ids=str)
def test_every_mix_plays_to_a_result_at_every_kind_of_pace(rules):
    for pace in ("1", "10", "adaptive", *(() if rules.timer else ("wait",))):
        attempt = Game(Setup(rules, Pace(pace)).query, pace).play_out(2).attempt
        *_earlier, (_before, _event, replayed) = attempt.history()
        assert attempt.finished_at and replayed == attempt.table


@pytest.mark.parametrize(("query", "total"), [("match=points", 25), ("match=wins&to=2", 2)])
def test_a_match_carries_its_score_to_the_total_then_starts_afresh(query, total):
    previous, expected = None, [0, 0]
    while max(expected) < total:
        assert previous is None or not previous.state.match.is_over
        game = Game(f"pace=5&{query}", sum(expected), previous)
        previous = game.play_out(2.5)
        left = game.table.cards_left(0) + game.table.cards_left(1)
        expected[previous.result == "lost"] += left if total == 25 else 1
        assert list(game.scene.score[:2]) == expected
    assert "won the match" in game.scene.prompt
    assert Game(f"pace=5&{query}", 0, previous).scene.score[:2] == (0, 0)


def test_a_full_game_of_spit_is_played_until_someone_has_no_cards():
    previous, piles = None, set()
    for seed in range(100):
        game = Game("layout=spit&pace=3&match=full", seed, previous)
        piles.add(sum(map(bool, game.table.centre)))
        previous = game.play_out(2)
        assert sum(game.scene.score[:2]) == 52
        if previous.state.match.is_over:
            break
    assert game.scene.score[:2] == (0, 52) and game.scene.prompt == "You won the match!"
    assert piles == {1, 2}


def test_neither_seat_is_the_better_one():
    assert 0.45 <= share_won((1, 1), (200, 200), 400) <= 0.55


def test_lag_does_not_decide_a_game_between_equals():
    assert share_won((1, 1), (30, 200), 300, corrects=False) > 0.55
    assert 0.45 <= share_won((1, 1), (30, 200), 400) <= 0.55


def test_even_it_up_gives_each_of_an_unequal_pair_a_chance_from_the_third_round():
    first, _second, *later = evened_shares((1.5, 5), pairs=100, rounds=4)
    assert first > 0.85 and all(0.35 <= share <= 0.65 for share in later)


@pytest.mark.parametrize(
    "query",
    ["pace=1", "pace=adaptive", "pace=wait", "pace=2&draw-one=on", "pace=1&timer=60",
     "pace=1&layout=spit", "pace=3&layout=four-stacks&jokers=on"],
)  # fmt: skip
def test_a_learner_with_no_move_never_waits_long_for_north(query):
    waits = [wait for seed in range(12) for wait in Game(query, seed).play_out(1).waits()]
    assert len(waits) > 20 and max(waits) <= 1500


@pytest.mark.parametrize(("seconds", "least", "most"), [(2, 0.8, 1), (4.5, 0.3, 0.6), (9, 0, 0.3)])
def test_a_timed_round_goes_to_the_quicker_player(seconds, least, most):
    assert least <= win_rate(3, seconds, 100, "timer=30") <= most


def test_a_round_that_is_not_won_never_makes_north_faster():
    for pace, rounds, won, seconds in product((-2, 2, 7), (0, 1, 9), (False, None), (None, 0.5, 9)):
        assert adjusted(pace, rounds, won, seconds) <= pace
