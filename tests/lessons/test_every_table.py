"""Prompts, hints and dead ends, read from the page at every table that a learner can reach."""

import re
from contextlib import contextmanager
from copy import copy

import pytest
from django.db import transaction

from tests.support.answers import DEALT, WRITTEN, legal_plays, ways_through
from tests.support.autoplayer import RANKS
from tests.support.player import Player

pytestmark = [pytest.mark.django_db, pytest.mark.long]
RANK_NAMES = dict(
    zip(
        f"{RANKS}X", ["ace", *map(str, range(2, 11)), "jack", "queen", "king", "joker"], strict=True
    )
)
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
ANSWERED = [
    *(step for step, ways in WRITTEN.items() if ways.startswith(("say", "tap", "pick"))),
    *("check/fits", "check/score"),
]
PLAYED = [step for step in (*WRITTEN, *list(DEALT) * 3) if step not in ANSWERED]

# What a child would do on reading each hint that gives an order in a step's own words.
ORDERS = {
    "Your card is at the bottom. You can also drag it onto the 7.": "8H on 7S",
    "Tap one of the two cards that are lit up.": "flip",
    "Each tap on the draw pile gives you one card.": "draw",
    "First find a card that fits. Then fill the gap.": "6S on 5D",
    "Start with your ace.": "AD on 2H",
    "Start on the 4. Then look at the new top card.": "5D on 4S",
    "Try your 6 first. After that, look at the 10.": "6H on 5S",
    "Tap Flip. Then look at the new cards.": "flip",
    "Start on the 9.": "TD on 9C",
    "The 7 goes first.": "7D on 6S",
    "Go down on one pile and up on the other.": "3D on 4S | QS on JD",
    "Stay on the pile that starts with the jack.": "QD on JC",
    "When you are both stuck, flip. Then play a card.": "flip",
    "Start on the 7.": "8S on 7C",
    "Pick the top of the pile with 2 cards. Then tap the space.": "4S to space",
    "Play the 6 and the 3 first.": "6C on 5S | 3H on 2H",
    "Play a chain first, then tap your draw pile for each gap.": "7S on 6H",
    "Play, draw, play.": "4S on 3D",
    "Get rid of your 5s first.": "5H on 5C | 5S on 5C",
}
GIVES_AN_ORDER = re.compile(r"(^|\. )(Tap|Play|Start|Try|Pick|Go|Get|Stay|Flip|Draw)\b")


def name_of(card):
    return "joker" if card[0] == "X" else f"{RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"


@contextmanager
def aside(player):
    """A copy of the player, whose actions are then taken back."""
    with transaction.atomic():
        yield copy(player)
        transaction.set_rollback(True)


def view_of(player):
    return player.view._replace(doubles=player.step.startswith("doubles/"))


def moves_on_offer(player):
    view = view_of(player)
    fills = [f"{card} to space" for card in view.deep if view.spaces]
    return [*legal_plays(view), *fills, *(one for one in ("draw", "flip") if one in view.actions)]


def tables(player, seen):
    """Each table from here on, with the page that every move on offer leads to."""
    after = {}
    for move in moves_on_offer(player):
        with aside(player) as trial:
            after[move] = copy(trial.make(move))
            table = trial.attempt.snapshot
            if trial.state == "playing" and table not in seen:
                seen.add(table)
                yield from tables(trial, seen)
    yield player, after


def is_told_off(player):
    return player.result == "lost" or bool(player.page.select(".notice.bad"))


def moves_meant(hinted):
    """Every move that obeys the hint's words, and what it lights."""
    words, view = hinted.notice, view_of(hinted)
    lit = {card["data-card"] for card in hinted.page.select(".glow [data-card]")}
    plays = [play.split(" on ") for play in legal_plays(view)]
    if words in ("Tap Flip.", "Tap your draw pile."):
        move = "flip" if "Flip" in words else "draw"
        assert {place.get("value") for place in hinted.page.select(".glow")} == {move}
        return [move]
    for card in view.deep:
        if words == f"Pick the {name_of(card)}, then tap the empty space." and lit == {card}:
            return [f"{card} to space"]
    return [
        f"{card} on {top}"
        for card, top in plays
        if (words, lit)
        in (
            (f"Look at the pile with the {RANK_NAMES[top[0]]}.", {top}),
            (f"Look at your {name_of(card)}.", {card}),
            (f"Play the {name_of(card)} on the {name_of(top)}.", {card, top}),
        )
    ]


def check_hints(player, after, *, is_opening):
    with aside(player) as hinted:
        for stage in range(3):
            words = hinted.do("hint").notice
            if is_opening and stage == 0:
                assert words in ORDERS or not GIVES_AN_ORDER.search(words)
                moves = ORDERS[words].split(" | ") if words in ORDERS else []
            else:
                moves = moves_meant(hinted)
                assert moves, f"“{words}” names no move that can be made"
            for move in moves:
                assert not is_told_off(after[move]), f"“{words}” led to {move}"
        assert len(moves) == 1


@pytest.mark.parametrize("step", PLAYED)
def test_at_every_table_the_words_are_about_that_table_and_a_hint_is_safe_to_follow(step):
    first = Player(f"/learn/{step}/").do("restart")
    for player, after in tables(first, {first.attempt.snapshot}):
        check_hints(player, after, is_opening=player is first)
        assert 0 < len(player.prompt) <= 95
        assert (player.prompt == first.prompt) == (player is first)
        for move, page in after.items():
            assert not page.result or page.prompt not in (first.prompt, player.prompt)
            if page.result == "lost":
                assert re.search(rf"\b{RANK_NAMES[move[0]]}\b", page.notice), move


@pytest.mark.parametrize("step", ANSWERED)
def test_the_last_hint_gives_the_right_answer_at_each_stage_of_a_question(step):
    player = Player(f"/learn/{step}/")
    for move in ways_through(player)[0][0]:
        for _stage in range(3):
            player.do("hint")
        match move.split(maxsplit=1):
            case ["say", answer]:
                assert player.notice == f"The answer is “{answer}”."
            case ["pick", cards]:
                assert [one["value"] for one in player.page.select(".glow input")] == cards.split()
            case _:
                places = player.page.select(".glow")
                assert places and "lit up" in player.notice
                for place in places:
                    with aside(player) as trial:
                        trial.post(choice=place["value"])
                        assert not is_told_off(trial) and "already" not in trial.notice
        player.make(move)


@pytest.mark.parametrize(
    ("step", "moves", "prompt"),
    [
        ("first-game/both-stuck", "flip", "New cards in the centre! Now play a card that fits."),
        ("refill/draw", "draw", "Now you have four cards. Draw one more."),
        ("no-turns/too-late", "6H on 5S", "North's 4 won the race. Find another play."),
        ("no-turns/too-late", "9D on TC", "Your 9 is down. Now race North to the 5 with your 6."),
        ("aces/round-the-corner", "AD on 2H, KC on AD", "Play one more card."),
        ("draw-one/by-hand", "7S on 6H, 8D on 7S", "Now draw until you hold five cards."),
        (
            "draw-one/not-out-yet",
            "4S on 3D",
            "Your hand is empty, but your draw pile is not. Draw!",
        ),
        ("draw-one/not-out-yet", "draw", "Your draw pile is gone. Play what is left in your hand."),
    ],
)
def test_a_prompt_asks_for_what_is_left_to_do(step, moves, prompt):
    player = Player(f"/learn/{step}/")
    for move in moves.split(", "):
        player.make(move)
    assert player.prompt == prompt
