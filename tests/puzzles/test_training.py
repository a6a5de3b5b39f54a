"""The rating's arithmetic, and the puzzles that it leads to."""

from itertools import islice
from random import Random
from statistics import fmean

import pytest

from puzzles.formats import FORMATS, format_of
from puzzles.position.themes import CHAIN_THEMES, crux_of
from puzzles.training.counting import PATTERN_DEVIATION
from puzzles.training.glicko import Rating
from puzzles.training.levels import patterns
from puzzles.training.offers import RECENT, aim_for, nearest_first, offers_near
from puzzles.training.ratings import NEWCOMER, after_a_try
from tests.stock.levels import rating_of

STRENGTHS = (600, 1050, 1500, 1950, 2400)


def simulate(strength, seed, count, slug=""):
    """Yields the rating, the puzzle's and the result. Every puzzle is up to 150 off its label."""
    rng, rating, solved, met = Random(f"{strength} {seed}"), NEWCOMER, True, []
    for _puzzle in range(count):
        aim = aim_for(rating, has_missed=not solved)
        pattern = nearest_first(aim, slug, str(rng.random()), {}, set(met[-RECENT:]))[0]
        truly = pattern.rating + rng.uniform(-150, 150)
        solved = rng.random() < 1 / (1 + 10 ** ((truly - strength) / 400))
        rating = after_a_try(rating, Rating(pattern.rating, PATTERN_DEVIATION), solved=solved)
        met.append(pattern.name)
        yield rating.value, pattern.rating, solved


def test_glickmans_worked_example():
    games = [(Rating(1400, 30), True), (Rating(1550, 100), False), (Rating(1700, 300), False)]
    after = Rating(1500, 200, 0.06).after(games)
    assert after[:2] == pytest.approx((1464.06, 151.52), abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


def test_an_upset_raises_the_volatility():
    assert Rating(2400, 60).after([(Rating(600, 50), False)]).volatility > 0.06


@pytest.mark.long
def test_five_strengths_come_out_in_order_within_25_puzzles():
    runs = [[[*simulate(one, seed, 25)][-1][0] for one in STRENGTHS] for seed in range(40)]
    assert sum(run == sorted(run) for run in runs) >= 38


@pytest.mark.parametrize("strength", [1050, 1500, 2400])
def test_a_settled_solver_is_rated_truly_and_solves_about_seven_in_ten(strength):
    ratings, _puzzles, results = zip(*islice(simulate(strength, 0, 400), 50, None), strict=True)
    assert fmean(ratings) == pytest.approx(strength, abs=100)
    assert fmean(results) == pytest.approx(0.7, abs=0.07)


@pytest.mark.parametrize("slug", FORMATS)
def test_a_strong_solver_still_meets_their_match_after_a_week_in_any_format(slug):
    results = [solved for *_ratings, solved in simulate(2400, 0, 7 * 30, slug)]
    assert fmean(results[-100:]) < 0.85


@pytest.mark.parametrize("focus", [*FORMATS, *CHAIN_THEMES])
def test_what_is_offered_is_near_the_aim_and_of_the_kind_asked_for(focus):
    for aim in (1000, 1500, 2300):
        position, stake = next(offers_near(aim, focus, "seed", {}, ()))
        assert abs(stake.difficulty - aim) < 300
        assert focus in (format_of(position).slug, crux_of(position).theme)


def test_plain_training_has_every_format():
    firsts = (nearest_first(1500, "", str(seed), {}, ())[0] for seed in range(100))
    assert {one.format for one in firsts} == set(FORMATS)


def test_a_corrected_pattern_is_offered_at_its_new_rating():
    easiest = min(patterns(), key=lambda one: one.rating)
    stake = next(offers_near(5000, "", "seed", {easiest.name: 5000 - easiest.rating}, ()))[1]
    assert stake.pattern == easiest.name and stake.difficulty == pytest.approx(5000, abs=100)


def test_each_pattern_has_a_name_of_its_own():
    assert len({one.name for one in patterns()}) == len(patterns())


@pytest.mark.long
def test_the_stock_has_the_ratings_that_the_formula_gives():
    """If the formula has changed, run `python -m tests.stock`."""
    for one in patterns():
        assert {rating_of(way, one.recipe) for way in one.recipe.patterns} == {one.rating}
