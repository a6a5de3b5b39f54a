import pytest

from speedsite.rules.cards import BACK, DECK, NotationError, card, cards, fits
from speedsite.rules.engine import apply, refusal
from speedsite.rules.layouts import FOUR_STACKS, SPIT, MixError, Rules
from speedsite.rules.moves import IllegalMoveError, Reason
from speedsite.rules.notation import position, read_move
from speedsite.rules.table import NORTH, YOU

DRAW_ONE = Rules(draw_one=True)


def after(table, *moves):
    for move in moves:
        table = apply(table, read_move(move))
    return table


def test_each_rank_fits_exactly_its_two_neighbours_in_any_suit():
    circle = "KA23456789TJQKA"
    for played in DECK:
        place = circle.index(played[0], 1)
        fitting = {top for top in DECK if fits(played, top)}
        assert fitting == {top for top in DECK if top[0] in circle[place - 1] + circle[place + 1]}


def test_doubles_let_an_equal_rank_fit():
    assert fits(card("7S"), card("7H"), doubles=True)
    assert not fits(card("7S"), card("9H"), doubles=True)


def test_a_joker_fits_anything_and_anything_fits_a_joker():
    assert all(fits(card("X1"), other) and fits(other, card("X2")) for other in DECK)
    assert fits(card("X1"), card("X2"))
    assert not fits(card("X1"), BACK)


@pytest.mark.parametrize(
    ("table", "move", "reason"),
    [
        (position("7S", "7H 2C"), "you 7S 0", Reason.SAME_RANK),
        (position("7S", "9H 2C"), "you 7S 0", Reason.TOO_FAR),
        (position("7S", "9H 2C", north="8D"), "you 8D 0", Reason.NOT_IN_HAND),
        (position("7S", "8H 2C"), "you 7S 2", Reason.NO_SUCH_PILE),
        (position("7S", "8H 2C", started=False), "you 7S 0", Reason.NOT_STARTED),
        (
            position("2S 3S 4S 5S 6S", "9H 9C", draw="KD", rules=DRAW_ONE),
            "you draw",
            Reason.HAND_FULL,
        ),
        (position("2S", "9H 9C", rules=DRAW_ONE), "you draw", Reason.NOTHING_TO_DRAW),
        (position("7S", "8H 2C"), "flip", Reason.PLAY_EXISTS),
        (position("5S", "8H 2C", north="3D"), "flip", Reason.OTHER_CAN_MOVE),
        (position("5S", "8H 2C", draw="KD", rules=DRAW_ONE), "flip", Reason.DRAW_FIRST),
        (position("5S JD / /", "8H 2C", rules=Rules(SPIT)), "flip", Reason.FILL_FIRST),
        (position("5S", "8H 2C", rules=Rules(SPIT)), "you 5S fill 1", Reason.LONE_CARD),
        (position("5S JD / 6C", "8H 2C", rules=Rules(SPIT)), "you 5S fill 1", Reason.NO_SPACE),
        (position("5S", "8H 4C / 2C"), "flip KD", Reason.BAD_SHUFFLE),
        (position("5S", "8H 2C"), "time", Reason.NOT_TIMED),
        (after(position("7S", "8H 2C", north="3D"), "you 7S 0"), "north 3D 1", Reason.ROUND_OVER),
    ],
)
def test_a_refused_move_carries_its_reason(table, move, reason):
    with pytest.raises(IllegalMoveError) as caught:
        after(table, move)
    assert caught.value.refusal.reason is reason


def test_a_refused_flip_names_the_card_that_fits():
    assert refusal(position("KD 7S", "2C 8H"), read_move("flip")).card == "7S"


def test_a_play_refills_the_place_that_it_left():
    table = after(position("2C 7S 9D JH KH", "8H 4C", draw="AS 3D"), "you 7S 0")
    assert table.you.hand == cards("2C AS 9D JH KH")
    assert table.centre[0] == cards("7S 8H")


def test_under_draw_one_each_draw_is_its_own_move():
    table = after(position("7S 6D", "8H 2C", draw="AS 3D", rules=DRAW_ONE), "you 7S 0", "you 6D 0")
    assert table.you.hand == ()
    assert after(table, "you draw").you.hand == cards("AS")


def test_in_spit_the_card_below_turns_up_and_a_top_may_fill_a_space():
    table = position("7S 2D KH /", "8H 5C", draw="AS", rules=Rules(SPIT))
    assert after(table, "you 7S 0").you.hand == cards("2D")
    assert after(table, "you 7S fill 3").you.hand == cards("2D 7S")


def test_a_seat_sees_only_its_own_hand_and_the_face_up_cards():
    table = position("7S", "8H 9H / 2C", draw="AS", north="3D", north_draw="4D", side="5D / 6D")
    assert table.seen_by(YOU).north.hand == table.seen_by(NORTH).you.hand == (BACK,)
    assert table.seen_by(NORTH).north.hand == cards("3D")
    assert table.seen_by(YOU).you.draw == (BACK,)
    assert table.seen_by(YOU).centre == ((card("8H"), BACK), cards("2C"))
    assert table.seen_by(YOU).side == ((BACK,), (BACK,))


@pytest.mark.parametrize(
    "mix",
    [
        {"layout": SPIT, "draw_one": True},
        {"end_when_stuck": True},
        {"timer": 14},
        {"layout": FOUR_STACKS, "timer": 601},
    ],
)
def test_a_mix_that_the_rules_forbid_cannot_be_made(mix):
    with pytest.raises(MixError):
        Rules(**mix)


@pytest.mark.parametrize("text", ["", "you", "you 1S 0", "south 7S 0", "you 7S left"])
def test_malformed_is_not_the_same_as_illegal(text):
    with pytest.raises(NotationError):
        read_move(text)
