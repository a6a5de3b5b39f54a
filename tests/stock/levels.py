"""How many patterns each level needs, and which search finds them."""

from itertools import cycle, islice
from random import Random

from puzzles.formats import CHAIN, GO_OUT, WEEK
from puzzles.making.difficulty import starting_rating
from puzzles.making.generator import generate
from puzzles.making.patterns import STOCK
from puzzles.making.planting import from_pattern, pattern_of
from puzzles.making.recipes import Level
from puzzles.position.themes import CHAIN_THEMES, Theme
from puzzles.training.levels import EXTRA_LEVELS
from tests.stock.breeding import bred
from tests.stock.shelf import Shelf

LEVELS = [*Level.values, *EXTRA_LEVELS]
A_YEAR = 27
"""With their mirror images, more than a year of one weekday."""
EASY_DAILIES = {CHAIN: {3: 1, 4: 5, 5: 14}, GO_OUT: {6: 4, 7: 14}}
"""By length. The search finds no more short ones. With mirror images they last over 60 days."""
EASY_PRACTICE = 10
EXPERT = 12
# A turn puts any key move on the ace, so that theme needs no patterns of its own.
_THEMES = [theme for theme in CHAIN_THEMES if theme is not Theme.ROUND_THE_ACE]


def restock(level):
    made = list(lines_of(level))
    kept = [line for line in STOCK.read_text().splitlines(True) if line.split()[1] != level]
    STOCK.write_text("".join(sorted(kept + made, key=lambda line: line.split()[:2])))


def lines_of(level):
    dailies = Shelf()
    recipes = EXTRA_LEVELS.get(level) or {kind: kind.recipes[level] for kind in WEEK}
    for kind, recipe in recipes.items():
        rng, count = Random(f"{kind.slug} {level}"), EXPERT if level == "expert" else A_YEAR
        if level != Level.EASY:
            patterns = _searched(recipe, rng, count, dailies, _THEMES if kind is CHAIN else [None])
        elif kind in EASY_DAILIES:
            patterns = _of_each_length(recipe, rng, EASY_DAILIES[kind], dailies)
        else:
            patterns = _searched(recipe, rng, EASY_PRACTICE, Shelf(), [None])
        for pattern in patterns:
            yield f"{kind.slug} {level} {pattern} {rating_of(pattern, recipe)}\n"


def rating_of(pattern, recipe):
    return starting_rating(from_pattern(pattern, recipe.goal, Random(0)), recipe.foils)


def _of_each_length(recipe, rng, counts, shelf):
    patterns = []
    for length, count in counts.items():
        patterns += bred(recipe._replace(lengths=range(length, length + 1)), rng, count, shelf)
    rng.shuffle(patterns)
    return patterns


def _searched(recipe, rng, count, shelf, themes):
    for theme in islice(cycle(themes), count):
        while not shelf.accepts(pattern := pattern_of(generate(recipe, rng, theme)), recipe.goal):
            pass
        yield pattern
