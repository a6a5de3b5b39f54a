from random import Random

from speedsite.rules.cards import DECK, cards
from speedsite.rules.deal import deal_packs, game_winner, take_piles
from speedsite.rules.engine import apply
from speedsite.rules.flips import next_flip
from speedsite.rules.layouts import FOUR_STACKS, SPIT, Rules
from speedsite.rules.notation import position, read_move
from speedsite.rules.outcome import Ending, match_winner, outcome, points
from speedsite.rules.table import NORTH, YOU
from tests.support.story import STORY, STORY_TABLE


def flip(table):
    return apply(table, next_flip(table, Random(1)))


def test_the_worked_example_replays_to_its_result():
    table = STORY_TABLE
    for move in STORY["moves"]:
        assert outcome(table) is None
        table = apply(table, read_move(move))
    assert outcome(table) == (Ending.OUT, YOU)
    assert sorted(table.north.hand) == sorted(cards(STORY["north_left"]))
    assert points(table, YOU, per_card=True) == STORY["points"]
    assert points(table, YOU, per_card=False) == 1


def test_a_flip_turns_each_side_card_onto_the_pile_beside_it():
    table = flip(position("5S", "8H 2C", north="JD", side="4D 9D / KD TD"))
    assert table.centre == (cards("4D 8H"), cards("KD 2C"))
    assert table.side == (cards("9D"), cards("TD"))


def test_with_one_side_pile_empty_the_middle_is_reshuffled_and_the_odd_card_goes_left():
    table = flip(position("5S", "8H 7H 6H / 2C 3C 4C", north="JD", side="KD /"))
    assert [len(side) for side in table.side] == [2, 1]
    loose = table.tops + table.side[0] + table.side[1]
    assert sorted(loose) == sorted(cards("7H 6H 3C 4C KD"))


def test_after_a_reshuffle_the_new_cards_lie_on_top_of_the_old():
    table = flip(position("5S", "8H 7H 6H / 2C 3C 4C", north="JD"))
    assert [pile[1:] for pile in table.centre] == [cards("8H"), cards("2C")]


def test_a_dead_table_goes_to_the_seat_with_fewer_cards():
    middle = {"centre": "8H 9H / 8C", "side": "9D / 8D"}
    assert outcome(position("2S", north="3D 4D", **middle)) == (Ending.DEAD, YOU)
    assert outcome(position("2S", north="3D", **middle)) == (Ending.DEAD, None)
    assert outcome(position("2S", "8H AH / 8C", north="3D")) is None


def test_four_stacks_reshuffles_with_the_spares_or_ends():
    stuck = {"hand": "5S", "centre": "8H 4H / 2C / 9C / KC", "north": "5D 5H", "side": "JD JS"}
    table = flip(position(**stuck, rules=Rules(FOUR_STACKS)))
    assert [len(pile) for pile in table.centre + table.side] == [1, 1, 1, 1, 3]
    ending = position(**stuck, rules=Rules(FOUR_STACKS, end_when_stuck=True))
    assert outcome(ending) == (Ending.STUCK, YOU)


def test_when_time_is_up_more_cards_played_wins():
    table = position("7S KD", "8H 2C", north="JD", rules=Rules(timer=60))
    assert outcome(apply(table, read_move("time"))) == (Ending.TIME, None)
    table = apply(table, read_move("you 7S 0"))
    assert outcome(apply(table, read_move("time"))) == (Ending.TIME, YOU)


def test_a_seat_without_spit_cards_skips_the_spit_and_then_the_round_ends():
    table = flip(position("5S 5H", "8H 2C", north="JD", north_draw="KC", rules=Rules(SPIT)))
    assert table.centre == (cards("8H"), cards("KC 2C"))
    assert outcome(table) == (Ending.STUCK, NORTH)


def test_a_short_deal_goes_row_by_row_and_starts_no_centre_pile():
    table = flip(deal_packs(Rules(SPIT), (DECK[:11], DECK[11:]), Random(1)))
    assert [len(slot) for slot in table.you.slots] == [1, 2, 3, 3, 2]
    assert [len(pile) for pile in table.centre] == [0, 1]


def test_taking_nothing_with_no_cards_left_wins_the_game_of_spit():
    table = position("", "/ 8H 7H", north="JD", north_draw="2C", rules=Rules(SPIT))
    assert game_winner(take_piles(table, YOU, 0)) is YOU
    assert game_winner(take_piles(table, YOU, 1)) is None


def test_a_match_goes_to_the_first_to_reach_the_total():
    assert match_winner((24, 3), 25) is None
    assert match_winner((24, 25), 25) is NORTH
