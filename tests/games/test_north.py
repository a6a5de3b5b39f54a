from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from speedsite.attempts.log.events import Moved
from speedsite.rules.cards import BACK, cards
from speedsite.rules.layouts import SPIT, Rules
from speedsite.rules.notation import position, write_move
from speedsite.rules.table import NORTH
from tests.support.simulation import Game, act
from tutorial.games.robot import bot
from tutorial.games.setup.pace import PACES, seconds_at

# North has a run on the left pile, and you have one on the right.
TWO_RUNS = position("TH JH QH 2S 2D", "2C 9C", north="3D 4D 5D 6D 7D", side="KD / KS")


def play(code, pile, seen=""):
    return act("play", code, target=pile, seen=cards(seen))


def choice(table, pace, seed=0):
    return write_move(bot.choose(table.seen_by(NORTH), NORTH, pace, Random(seed)))


def test_paces_go_from_eight_seconds_to_point_six_in_even_steps():
    times = [seconds_at(pace) for pace in PACES]
    assert (times[0], times[-1]) == pytest.approx((8, 0.6))
    assert [slow / fast for slow, fast in pairwise(times)] == pytest.approx([1.33] * 9, abs=0.01)


def test_north_moves_unprompted_at_its_pace_with_some_variation():
    waits = [Game("pace=3", seed, table=TWO_RUNS).due for seed in range(200)]
    assert mean(waits) == pytest.approx(seconds_at(3) * 1000, rel=0.05)
    assert len(set(waits)) > 150


def test_the_bot_is_given_no_hidden_card(monkeypatch):
    given, choose = [], bot.choose
    monkeypatch.setattr(
        bot, "choose", lambda seen, *rest: given.append(seen) or choose(seen, *rest)
    )
    Game("pace=9").play_out(1)
    for seen in given:
        under = [pile[1:] for pile in seen.centre]
        hidden = sum([*under, *seen.side, seen.you.hand, seen.you.draw, seen.north.draw], ())
        assert set(hidden) <= {BACK}
    assert given


def test_the_learners_moves_neither_delay_nor_hurry_north():
    alone, busy = (Game("pace=2", table=TWO_RUNS) for _ in range(2))
    for code in ("TH", "2S", "JH"):
        alone.tick()
        busy.act(play(code, 1), busy.due - 700).tick()
    assert busy.table.you.played == 2
    assert busy.north_times() == alone.north_times()


def test_north_takes_a_fresh_look_when_its_pile_changes():
    game = Game("pace=2", table=position("AS TH", "2C JC", north="3D KD", side="8D / 8S"))
    due = game.due
    game.act(play("AS", 0), 100)
    assert game.due == due
    assert game.tick().north_times() == []
    assert game.tick().table.tops[0] == "KD"


def test_after_a_stall_north_plays_one_card_and_keeps_its_pace():
    game = Game("pace=6", table=TWO_RUNS).act(act("tick"), 60_000)
    assert game.table.north.played == 1
    assert game.due - 60_000 >= 0.6 * 1000 * seconds_at(6)


def test_late_ticks_do_not_slow_north():
    prompt, late = (Game("pace=10", table=TWO_RUNS) for _ in range(2))
    for _card in range(4):
        prompt.tick()
        late.act(act("tick"), late.due + 200)
    assert late.north_times() == prompt.north_times()


def test_a_covered_pile_takes_the_card_if_it_fits_and_else_returns_it_free():
    table = position("AS 4S 9D", "2C JC", north="3D 7H", side="8D / 8S")
    game = Game("pace=9", table=table)
    game.act(play("AS", 0, seen="2C"), game.due + 10)
    assert game.scene.notice.text.startswith("North got there first")
    assert game.participant.mistakes == [] and game.scene.timing.locked_until is None
    game = Game("pace=9", table=table)
    assert game.act(play("4S", 0, seen="2C"), game.due + 10).table.tops[0] == "4S"


@pytest.mark.parametrize(("early", "result", "last"), [(1, "won", "you"), (0, "lost", "north")])
def test_two_last_cards_make_one_winner_and_the_log_shows_why(early, result, last):
    game = Game("pace=5", table=position("TH", "2C 9C", north="3D"))
    game.act(play("TH", 1), game.due - early).act(act("tick"), 99_000)
    moves = [write_move(one.move) for one in game.attempt.events if isinstance(one, Moved)]
    assert game.participant.result == result and len(moves) == 2 and moves[1].startswith(last)


@pytest.mark.parametrize(("pace", "played"), [(4, 1), (5, 0)])
def test_from_pace_five_a_wrong_try_locks_the_hand_for_a_second(pace, played):
    game = Game(f"pace={pace}", table=TWO_RUNS).act(play("QH", 1), 100).act(play("TH", 1), 1099)
    assert game.table.you.played == played
    assert game.act(play("TH", 1), 1100).table.you.played == 1


def test_nothing_moves_during_a_pause():
    game = Game("pace=3", table=TWO_RUNS)
    due = game.due
    game.act(act("pause"), 500).act(act("tick"), 50_000).act(play("TH", 1), 50_000)
    assert game.scene.phase == "paused" and game.scene.timing.due is None
    assert game.act(act("resume"), 90_000).scene.timing.due == due
    assert (game.attempt.clock, game.attempt.length) == (500, 1)


def test_a_waiting_north_moves_only_when_invited_or_when_the_learner_cannot():
    game = Game("pace=wait", table=TWO_RUNS)
    assert game.due is None and game.act(act("tick"), 99_000).north_times() == []
    assert game.act(act("invite"), 99_000).table.north.played == 1
    game = Game("pace=wait", table=position("KH", "2C 9C", north="3D 4D 5D"))
    assert [game.tick().table.north.played for _step in range(2)] == [1, 2]


def test_the_timer_stops_while_north_has_no_action():
    table = position("TH AS", "2C 9C", north="JD QD KD 6D 7D", rules=Rules(timer=15))
    game = Game("pace=1&timer=15", table=table)
    assert game.due is None
    game.act(play("TH", 1), 100_000)
    assert game.scene.timing.time_left == 15_000
    while not game.participant.result:
        game.tick()
    assert game.attempt.clock == 115_000 and game.table.time_up


def test_a_slow_north_chooses_simply_and_a_fast_one_plans():
    table = position(centre="5C KD", north="4H 6S 7C 8D JH")
    assert {choice(table, 1, seed) for seed in range(20)} == {"north 4H 0", "north 6S 0"}
    assert {choice(table, 9, seed) for seed in range(20)} == {"north 6S 0"}


def test_a_fast_north_keeps_a_mixed_hand():
    table = position(centre="8C KD", north="7H 9S 9C 9D 3H")
    assert all(choice(table, 9, seed).startswith("north 9") for seed in range(20))


def test_north_saves_a_joker_until_it_needs_it():
    assert {choice(position(centre="5C KD", north="X1 6S"), 1, s) for s in range(9)} == {
        "north 6S 0"
    }
    assert "X1" in choice(position(centre="5C KD", north="X1 9S"), 1)


def test_in_spit_north_fills_spaces_and_takes_the_smaller_pile():
    table = position(centre="5C 4C / KD", north="9S 2D / / 8H", rules=Rules(SPIT))
    assert choice(table, 5) == "north 9S fill 1"
    assert bot.choose_pile(table.seen_by(NORTH)) == 1


def test_under_draw_one_north_spends_time_on_each_draw():
    table = position("9H", "2C 2S", north="7D", north_draw="8D 9D")
    game = Game(
        "pace=5&draw-one=on", table=table._replace(rules=replace(table.rules, draw_one=True))
    )
    first, second = game.tick().tick().north_times()
    assert first > 500 and second - first > 500 and game.table.north.held == 3


def test_time_is_up_even_if_a_late_move_leaves_north_with_nothing():
    table = position("TH", "2C 9C", north="3D 7D", rules=Rules(timer=15))
    game = Game("pace=1&timer=15", table=table).act(act("tick"), 60_000)
    assert game.table.time_up and game.participant.result == "lost"
