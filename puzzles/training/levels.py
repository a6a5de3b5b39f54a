"""The stock that training draws on: the dailies' levels, and more between and above them."""

from functools import cache
from typing import NamedTuple

from puzzles.formats import CHAIN, FORMATS, GO_OUT, WEEK
from puzzles.formats.base import Format
from puzzles.making.difficulty import JOKER_HALVINGS
from puzzles.making.patterns import Stocked, stocked
from puzzles.making.recipes import Foils, Level, Recipe

EXPERT_LUCK = 0.001


def _expert(hard: Recipe) -> Recipe:
    return hard._replace(most_luck=EXPERT_LUCK / 2 ** (JOKER_HALVINGS * hard.has_joker))


EXTRA_LEVELS: dict[str, dict[Format, Recipe]] = {
    "over-easy": {CHAIN: Recipe((3,), range(6, 8), 0.35)},
    "over-medium": {
        CHAIN: Recipe((8,), range(9, 12), 0.1, Foils.LOOKING_AHEAD),
        GO_OUT: Recipe((6, 7), range(11, 13), 0.1, Foils.LOOKING_AHEAD, goal=GO_OUT.goal),
    },
    "under-hard": {CHAIN: Recipe((11,), range(10, 15), 0.06, Foils.LOOKING_AHEAD)},
    "expert": {kind: _expert(kind.recipes[Level.HARD]) for kind in WEEK},
}


class Pattern(NamedTuple):
    name: str
    format: str
    rating: int
    """Before any correction."""
    recipe: Recipe
    """Varies this pattern alone."""


@cache
def patterns() -> list[Pattern]:
    return [
        Pattern(one.name, one.format, one.rating, _recipe(one)._replace(patterns=one.both_ways))
        for one in stocked()
    ]


def _recipe(line: Stocked) -> Recipe:
    kind = FORMATS[line.format]
    if line.level in EXTRA_LEVELS:
        return EXTRA_LEVELS[line.level][kind]
    return kind.recipes[Level(line.level)]
