"""A seeded sample. `make bench ARGS=year` checks every daily of a year in the same way."""

from datetime import date, timedelta
from random import Random

import pytest

from puzzles.daily.schedule import format_on, puzzle_on
from puzzles.formats import CHAIN, FORMATS, format_of
from puzzles.making.generator import SOUND, generate
from puzzles.making.patterns import STOCK, stock
from puzzles.making.planting import from_pattern
from puzzles.making.recipes import Foils, Level
from puzzles.position.goals import Goal
from puzzles.position.shapes import shapes_of
from puzzles.position.themes import CHAIN_THEMES, crux_of
from puzzles.training.levels import patterns
from puzzles.training.offers import offers_near
from tests.stock.levels import lines_of
from tests.support.brute_force import faults_of, solutions

MONDAY = date(2027, 1, 4)
MOST_LUCK = {"easy": 0.5, "medium": 0.25, "hard": 0.03}


def days(count):
    return [MONDAY + timedelta(days=number) for number in range(count)]


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("slug", FORMATS)
def test_no_easy_way_of_playing_solves_a_puzzle_and_no_solution_avoids_its_key_move(slug, level):
    puzzle = generate(FORMATS[slug].recipe(level), Random(1))
    assert format_of(puzzle).slug == slug and puzzle.solution.luck <= MOST_LUCK[level]
    assert not faults_of(puzzle, looking_ahead=level is not Level.EASY)
    assert crux_of(puzzle)[1:] in solutions(puzzle).key_moves


@pytest.mark.parametrize(
    ("level", "draws", "lengths"),
    [
        (Level.EASY, range(3), range(3, 6)),
        (Level.MEDIUM, [5], range(6, 10)),
        (Level.HARD, [15], range(12, 21)),
    ],
)
@pytest.mark.parametrize("theme", CHAIN_THEMES)
def test_a_chain_can_be_had_on_any_theme(theme, level, draws, lengths):
    puzzle = generate(CHAIN.recipe(level), Random(2), theme)
    assert crux_of(puzzle).theme is theme
    assert len(puzzle.draw) in draws and puzzle.length in lengths


@pytest.mark.parametrize("theme", CHAIN_THEMES)
def test_a_theme_is_found_without_trying_deals_that_cannot_have_it(theme, monkeypatch):
    tried = []
    monkeypatch.setattr("puzzles.making.generator.MOST_CHANGES", 0)
    monkeypatch.setattr(
        "puzzles.making.generator.flaws_of", lambda deal, *_rest: tried.append(deal) or SOUND
    )
    for seed in range(8):
        generate(CHAIN.recipe(Level.MEDIUM), Random(seed), theme)
    assert {crux_of(deal).theme for deal in tried} == {theme}


@pytest.mark.parametrize("aim", range(700, 2800, 300))
def test_training_is_sound_at_every_rating(aim):
    puzzle, stake = next(offers_near(aim, "chain", "seed", {}, ()))
    recipe = next(one.recipe for one in patterns() if one.name == stake.pattern)
    assert solutions(puzzle).best in recipe.lengths
    assert not faults_of(puzzle, looking_ahead=recipe.foils is Foils.LOOKING_AHEAD)


@pytest.mark.parametrize("level", Level)
def test_only_one_of_the_cards_on_offer_completes_the_chain(level):
    for pattern in stock()["missing-card", level]:
        assert len(from_pattern(pattern, Goal.MISSING_CARD, Random(0)).right_choices) == 1


def test_the_stock_is_what_its_command_makes():
    """A sample. If a search has changed, run `python -m tests.stock`."""
    assert next(lines_of("over-easy")) in STOCK.read_text()


def test_each_weekday_has_its_format_and_easy_is_a_chain_or_going_out():
    week = ["chain", "go-out", "shut-out", "joker", "four-stacks", "missing-card", "race"]
    assert [format_on(day, Level.HARD).slug for day in days(7)] == week
    assert [format_of(puzzle_on(day, Level.MEDIUM)).slug for day in days(7)] == week
    assert {format_on(day, Level.EASY).slug for day in days(7)} == {"chain", "go-out"}


def test_no_shape_of_easy_solution_returns_within_60_days():
    last_seen = {}
    for day in days(80):
        for shape in solutions(puzzle_on(day, Level.EASY)).shapes:
            assert (day - last_seen.get(shape, date.min)).days > 60
            last_seen[shape] = day


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_the_stock_lasts_over_60_days_and_no_two_patterns_share_a_shape(level):
    shapes = []
    for slug, kind in FORMATS.items():
        assert 7 * len(stock()[slug, level]) > 60
        for pattern in stock()[slug, level]:
            shapes += shapes_of(from_pattern(pattern, kind.goal, Random(0)))
    assert len(shapes) == len(set(shapes))
