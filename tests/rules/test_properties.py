from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speedsite.rules.cards import DECK, JOKERS
from speedsite.rules.deal import deal, deal_packs, game_winner, take_piles
from speedsite.rules.engine import apply
from speedsite.rules.flips import next_flip
from speedsite.rules.layouts import SPIT, Rules
from speedsite.rules.legal import actions, can_act
from speedsite.rules.moves import Flip
from speedsite.rules.notation import read_move, read_table, write_move, write_table
from speedsite.rules.outcome import outcome
from speedsite.rules.table import NORTH, YOU
from tests.support.mixes import all_cards, every_mix

pytestmark = pytest.mark.long
# Held, draw pile, centre piles, side piles.
DEALS = {
    "classic": (5, 15, [1, 1], [5, 5]),
    "big-sides": (5, 10, [1, 1], [10, 10]),
    "four-stacks": (5, 15, [1, 1, 1, 1], [8]),
    "spit": (15, 11, [0, 0], []),
}


def random_round(table, rng):
    """Yields each move and the table after it. With no action and no outcome, a flip must work."""
    for _move in range(2000):
        if outcome(table):
            return
        options = actions(table, YOU) + actions(table, NORTH)
        assert {one.seat for one in options} == {one for one in (YOU, NORTH) if can_act(table, one)}
        move = rng.choice(options) if options else next_flip(table, rng)
        table = apply(table, move)
        yield move, table
    raise AssertionError("the round did not end")


@pytest.mark.parametrize("rules", every_mix(), ids=str)
@settings(max_examples=8)
@given(seed=st.integers())
def test_every_mix_deals_right_keeps_every_card_and_ends(rules, seed):
    rng = Random(seed)
    table = deal(rules, rng)
    held, draw, centre, side = DEALS[rules.layout.slug]
    assert [(one.held, len(one.draw)) for one in table.players] == [(held, draw + rules.jokers)] * 2
    assert ([*map(len, table.centre)], [*map(len, table.side)]) == (centre, side)
    deck = sorted(DECK + JOKERS * rules.jokers)
    for move, later in random_round(table, rng):
        assert all_cards(later) == deck
        assert rules.layout.has_stock or all(player.held <= 5 for player in later.players)
        assert read_table(write_table(later)) == later
        assert read_move(write_move(move)) == move


@settings(max_examples=20)
@given(seed=st.integers(), jokers=st.booleans())
def test_a_full_game_of_spit_keeps_every_card_and_ends(seed, jokers):
    rng, rules = Random(seed), Rules(SPIT, jokers=jokers)
    table = deal(rules, rng)
    for _round in range(300):
        *_earlier, (_move, table) = random_round(table, rng)
        winner = outcome(table).winner
        smaller = min((0, 1), key=lambda pile, centre=table.centre: len(centre[pile]))
        packs = take_piles(table, winner or YOU, YOU if winner is None else smaller)
        assert sorted(packs[0] + packs[1]) == sorted(DECK + JOKERS * jokers)
        if game_winner(packs) is not None:
            return
        table = deal_packs(rules, packs, rng)
    raise AssertionError("the game did not end")


def test_random_classic_play_matches_the_known_figures():
    rng = Random(1)
    rounds = [[move for move, _ in random_round(deal(Rules(), rng), rng)] for _ in range(1000)]
    flips = [[move for move in moves[1:] if isinstance(move, Flip)] for moves in rounds]
    assert sum(map(len, flips)) / 1000 == pytest.approx(3.8, abs=0.3)
    reshuffled = sum(any(flip.shuffled for flip in these) for these in flips)
    assert reshuffled / 1000 == pytest.approx(0.16, abs=0.04)
