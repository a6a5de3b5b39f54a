import pytest

from speedsite.languages.grammar import fill, noun

KING = noun("König | nom: der König | dat: dem König")


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("%(card)s!", "König!"),
        ("auf %(card.dat)s", "auf dem König"),
        ("%(card.Nom)s liegt auf %(card.dat)s.", "Der König liegt auf dem König."),
        ("%(other.Plain)s, %(count)d", "Otter, 3"),
        ("mit %(other.dat)s", "mit otter"),
    ],
)
def test_a_sentence_gets_the_form_that_it_asks_for(sentence, expected):
    assert fill(sentence, {"card": KING, "other": "otter", "count": 3}) == expected


@pytest.mark.parametrize("sentence", ["%(top)s", "%(top.dat)s"])
def test_a_missing_fact_is_an_error(sentence):
    with pytest.raises(KeyError):
        fill(sentence, {"card": KING})
