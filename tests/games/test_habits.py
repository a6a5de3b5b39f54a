"""The coach names the habit that lost most time, and says only what the log shows."""

from speedsite.attempts.log.mistakes import Mistake
from speedsite.rules.cards import cards
from speedsite.rules.notation import position
from tests.support.simulation import Game, act
from tutorial.games.review.habits import Habit

# Each drawn card follows the last, so none was in the hand beforehand.
DRAWN = position("3H KS KD QS QD", "2C 9C", draw="4H 5H 6H KH", north="AS AD JH")
HELD = position("3H 4H 5H 6H KS", "2C 9C", north="JS JD JH")


def reviewed(table, *timed):
    game, now = Game("pace=wait", table=table), 0
    for code, ms in timed:
        game.act(act("play", code), now := now + ms)
    return game.review


def test_slow_follow_ups_that_were_in_hand():
    tip = reviewed(HELD, ("3H", 2000), ("4H", 1800), ("5H", 2100), ("6H", 3000)).tip
    assert tip.about is Habit.NEXT_CARD
    assert (
        tip.evidence == "3 times, your next card was already in your hand. It usually took 2.1 s."
    )


def test_a_card_that_was_only_just_drawn_is_no_follow_up():
    tip = reviewed(DRAWN, ("3H", 2000), ("4H", 1000), ("5H", 4000), ("6H", 3000)).tip
    assert tip.about is Habit.SPOTTING
    assert tip.evidence == "After the piles changed, you usually took 2.5 s to play."


def test_wrong_tries_outweigh_a_little_slowness():
    tries = [("KS", 100), ("QS", 100), ("3H", 800), ("4H", 1000), ("5H", 1000)]
    tip = reviewed(DRAWN, *tries).tip
    assert tip.about is Mistake.TOO_FAR and tip.evidence.startswith("You made 2 wrong tries.")


def test_a_lost_race():
    game = Game("pace=1", table=position("3H 9S", "2C JC", north="AS 7D 7H")).tick()
    game.act(act("play", "3H", seen=cards("AS 2C")), game.attempt.clock + 100)
    assert game.review.tip.about is Habit.THINKING_AHEAD
    assert game.review.tip.evidence == "North beat you to a pile 1 time."


def test_with_too_little_to_go_on_nothing_is_said():
    assert reviewed(HELD, ("3H", 2000), ("4H", 1800)).tip is None
