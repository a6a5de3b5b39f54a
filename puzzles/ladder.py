"""The training ladder. Up a third of a rung for a solve and down one for a miss settles at 75%."""

from typing import NamedTuple

from puzzles.generator import RECIPES, Level, Recipe

RUNGS = (
    Recipe((0,), range(2, 4), 1.0, least_luck=0.5),
    Recipe((0,), range(3, 5), 0.5),
    Recipe((2,), range(4, 6), 0.5),
    Recipe((3,), range(5, 7), 0.35),
    Recipe((5,), range(6, 8), 0.25),
    Recipe((5,), range(7, 10), 0.17),
    Recipe((8,), range(8, 12), 0.1),
    Recipe((11,), range(10, 15), 0.06),
    RECIPES[Level.HARD],
    Recipe((15,), range(14, 21), 0.015),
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
