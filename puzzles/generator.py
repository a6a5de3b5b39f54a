"""Make a puzzle that no easy way of playing solves: from a pattern, or by a search."""

from math import ceil, log
from random import Random

from puzzles.habits import mindless_solves, solves_by_looking_ahead, spares_the_joker
from puzzles.planting import altered, from_pattern, plant, random_shape
from puzzles.positions import Position
from puzzles.recipes import Foils, Recipe
from puzzles.shapes import shapes_of
from puzzles.solver import TooRichError
from puzzles.spots import Spot
from puzzles.themes import Theme, find_crux

MOST_CHANGES = 3
"""To a pattern."""
PATIENCE = 12
"""How many changes in a row may fail to help before the search gives a deal up."""

Flaws = tuple[int, int, int]
"""How far its luck is out, and the solves by mindless rules and by looking ahead. Least is best."""
_SOUND, _HOPELESS = (0, 0, 0), (99, 0, 0)


def generate(recipe: Recipe, rng: Random, theme: Theme | None = None) -> Position:
    make = _vary if recipe.patterns else _search
    while True:
        if position := make(recipe, rng, theme):
            return position


def _vary(recipe: Recipe, rng: Random, theme: Theme | None) -> Position | None:
    """Its solutions keep the pattern's shapes."""
    position = turned = from_pattern(rng.choice(recipe.patterns), recipe.goal, rng)
    if _luck_flaws(turned, recipe):
        return None
    for _change in range(rng.randint(0, MOST_CHANGES)):
        position = altered(position, rng)
    if _flaws(position, recipe, theme) != _SOUND:
        return None
    return position if position == turned or shapes_of(position) == shapes_of(turned) else None


def _search(recipe: Recipe, rng: Random, theme: Theme | None) -> Position | None:
    """Deal around a solution, then keep each change that makes the puzzle no worse."""
    position = plant(recipe, random_shape(recipe, rng), rng)
    if position is None or (flaws := _flaws(position, recipe, theme)) == _HOPELESS:
        return None
    failures = 0
    while flaws != _SOUND and failures < PATIENCE:
        changed = altered(position, rng)
        left = _flaws(changed, recipe, theme)
        failures = 0 if left < flaws else failures + 1
        if left <= flaws:
            position, flaws = changed, left
    return position if flaws == _SOUND else None


def _luck_flaws(position: Position, recipe: Recipe) -> int:
    try:
        best, luck, length = position.solution
    except TooRichError:
        return _HOPELESS[0]
    is_sized = length in recipe.lengths and len(position.draw) in recipe.draws
    if not (best and is_sized) or luck <= recipe.least_luck or luck == 1 > recipe.most_luck:
        return _HOPELESS[0]
    if len(position.right_picks) > 1:
        return _HOPELESS[0]
    return max(ceil(4 * log(luck / recipe.most_luck)), 0)


def _flaws(position: Position, recipe: Recipe, theme: Theme | None) -> Flaws:
    """A dearer check is made only when the cheaper ones have passed."""
    if (luck := _luck_flaws(position, recipe)) or recipe.foils is Foils.NOTHING:
        return luck, 0, 0
    start = Spot.opening(position)
    if mindless := mindless_solves(start):
        return 0, mindless, 0
    if recipe.has_joker and start.can_be_solved_by(spares_the_joker):
        return 0, 0, 1
    crux = find_crux(start)
    if not crux or theme not in (None, crux.theme):
        return 0, 0, 1
    return 0, 0, solves_by_looking_ahead(start) if recipe.foils is Foils.LOOKING_AHEAD else 0
