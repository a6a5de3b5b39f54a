"""The training ladder. Up a third of a rung for a solve and down one for a miss settles at 75%."""

from typing import NamedTuple

from puzzles.formats import CHAIN
from puzzles.making.patterns import stock
from puzzles.making.recipes import Foils, Level, Recipe

BETWEEN_LEVELS = {
    "rung-4": Recipe((3,), range(6, 8), 0.35),
    "rung-7": Recipe((8,), range(9, 12), 0.1, Foils.LOOKING_AHEAD),
    "rung-8": Recipe((11,), range(10, 15), 0.06, Foils.LOOKING_AHEAD),
}
"""By the name of their patterns."""
_EASY, _MEDIUM, _HARD = map(CHAIN.recipe, Level)
_FOURTH, _SEVENTH, _EIGHTH = (
    recipe._replace(patterns=stock().get((CHAIN.slug, name), ()))
    for name, recipe in BETWEEN_LEVELS.items()
)
RUNGS = (
    _EASY._replace(lengths=range(3, 5), least_luck=0.24),
    _EASY._replace(lengths=range(3, 5)),
    _EASY._replace(lengths=range(5, 6)),
    _FOURTH,
    _MEDIUM._replace(lengths=range(6, 9)),
    _MEDIUM._replace(lengths=range(8, 10), most_luck=0.17),
    _SEVENTH,
    _EIGHTH,
    _HARD,
    _HARD._replace(lengths=range(14, 21), most_luck=0.015),
)
STEPS_A_RUNG = 3
_TOP = len(RUNGS) * STEPS_A_RUNG - 1


class Height(NamedTuple):
    step: int = STEPS_A_RUNG
    has_fallen: bool = False

    @property
    def rung(self) -> int:
        return 1 + self.step // STEPS_A_RUNG

    def after(self, *, solved: bool) -> "Height":
        if not solved:
            return Height(max(self.step - STEPS_A_RUNG, 0), True)
        # Whole rungs until the first miss, so that a strong player is not kept waiting.
        rise = 1 if self.has_fallen else STEPS_A_RUNG
        return self._replace(step=min(self.step + rise, _TOP))


def level_of(rung: int) -> Level:
    return Level.EASY if rung <= 4 else Level.MEDIUM if rung <= 8 else Level.HARD
