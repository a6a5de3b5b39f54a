import pytest

from speedsite.board.nouns import card_name, rank_name
from speedsite.languages.grammar import fill
from speedsite.rules.cards import card


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (rank_name(8), "8, the 8, An 8"),
        (rank_name(13), "king, the king, A king"),
        (card_name(card("AH")), "ace of hearts, the ace of hearts, An ace of hearts"),
        (card_name(card("TC")), "10 of clubs, the 10 of clubs, A 10 of clubs"),
        (card_name(card("X2")), "joker, the joker, A joker"),
    ],
)
def test_ranks_and_cards_have_their_english_forms(name, expected):
    assert fill("%(card)s, %(card.the)s, %(card.A)s", {"card": name}) == expected
