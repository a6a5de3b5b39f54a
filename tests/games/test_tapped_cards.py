"""At a shared device a tap names only the card, so that no tap is ever the other player's."""

import pytest

from speedsite.attempts.contract.actions import ANYWHERE, Action, Verb
from speedsite.attempts.judging.tries import move_in
from speedsite.attempts.models import Attempt
from speedsite.rules.cards import cards
from speedsite.rules.notation import position, write_move
from speedsite.rules.table import YOU
from tests.support.player import Player


@pytest.mark.parametrize(
    ("centre", "seen", "move"),
    [
        ("KD / 5C", "", "you 6S 1"),
        ("7D / 5C", "", "you 6S 0"),
        ("8D / 4H 5C", "8D 4H 5C", "you 6S 1"),
        ("7D / 4H 5C", "7D 4H 5C", "you 6S 0"),
        ("KD / 8C", "", "you 6S 1"),
    ],
)
def test_it_goes_where_it_fits_or_just_fitted_or_comes_nearest(centre, seen, move):
    attempt = Attempt()
    attempt.lay(position(centre=centre, hand="6S 9H"))
    tap = Action(YOU, Verb.PLAY, cards("6S"), ANYWHERE, seen=cards(seen))
    assert write_move(move_in(attempt, tap)) == move


@pytest.mark.django_db
def test_no_pile_between_the_two_takes_a_flip():
    player = Player("/together/").do("start")
    assert player.board.has_attr("data-tap-plays")
    assert not player.page.select('[data-zone="side"] button')
