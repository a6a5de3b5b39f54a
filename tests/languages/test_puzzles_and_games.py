"""What is typed, counted and dated in puzzles and games, in other languages."""

import json

import pytest
from django.utils import translation

from puzzles.editor.reading import PositionError, read_cards
from puzzles.sprint.terms import read_terms
from speedsite.languages.grammar import Noun
from speedsite.rules.cards import cards
from speedsite.rules.notation import position
from tests.support.player import Player
from tests.support.rounds import play_out
from tutorial.games.setup.pace import pace_at, seconds_text

pytestmark = pytest.mark.django_db

KA, ES, TE = (
    "\N{CYRILLIC SMALL LETTER KA}",
    "\N{CYRILLIC CAPITAL LETTER ES}",
    "\N{CYRILLIC CAPITAL LETTER TE}",
)


@pytest.mark.parametrize(
    "typed",
    [
        "\N{ARABIC-INDIC DIGIT SEVEN}S\N{ARABIC COMMA}KC\N{ARABIC SEMICOLON} 10d",
        "\N{RIGHT-TO-LEFT MARK}7♠\N{EN DASH}K♣\N{EM DASH}10♦",
        f"7s {KA}{ES} 10D",
    ],
)
def test_cards_are_read_from_other_keyboards(typed):
    assert read_cards(typed) == cards("7S KC TD")


def test_a_cards_sign_stays_left_to_right_in_an_arabic_sentence():
    page = Player("/puzzles/editor/?hand=7S,7s&piles=6D,JC&lang=ar").page
    assert page.select_one('.message.bad [dir="ltr"]').text == "7♠"


def test_the_ukrainian_letter_for_an_ace_is_not_taken_for_a_ten():
    with pytest.raises(PositionError, match="is not a card here"):
        read_cards(f"{TE}♠")


@pytest.mark.parametrize(("name", "typed"), [("comodín", "Comodin"), ("джокер", "Джокер")])
def test_a_joker_is_read_by_its_name_and_written_for_any_language(name, typed, monkeypatch):
    monkeypatch.setattr("puzzles.editor.reading.rank_name", lambda rank: Noun(name))
    page = Player(f"/puzzles/editor/?hand={typed}&piles=5C+KD").page
    assert json.loads(page.select_one("#readings")["value"])[typed] == ["joker"]


@pytest.mark.parametrize(("language", "empty_days"), [("en", 3), ("de", 3), ("ar", 4)])
def test_the_calendar_starts_its_week_as_the_language_does(language, empty_days):
    """January 2026 began on a Thursday."""
    week = Player(f"/puzzles/archive/2026-01/?lang={language}").page.select_one("tbody tr")
    assert [day.text.strip() for day in week.select("td")].index("1") == empty_days


@pytest.mark.parametrize(
    ("language", "seconds", "text"), [("de", 2.5, "2,5"), ("en", 8, "8"), ("en", 1, "1.0")]
)
def test_a_pace_is_written_as_the_language_writes_decimals(language, seconds, text):
    with translation.override(language):
        assert seconds_text(pace_at(seconds)) == text


def test_a_score_to_beat_is_read_in_arabic_digits():
    assert read_terms({"beat": "\N{ARABIC-INDIC DIGIT SEVEN}"}).beat == 7


def test_a_review_and_its_replay_name_the_rival(monkeypatch):
    table = position("7H 7S", "2C JC", north="3D", started=False)
    monkeypatch.setattr("tutorial.games.round.match.deal_round", lambda *given: (table, None))
    player = play_out(Player("/practice/?pace=3"))
    review = player.follow("review").path
    assert "Muffin won this round" in player.text
    assert "Classic against Muffin" in player.open(f"{review}replay/").text
    assert player.page.select_one("#felt .seat").text == "Muffin"
