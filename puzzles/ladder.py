"""The training ladder. Up a third of a rung for a solve and down one for a miss settles at 75%."""

from collections.abc import Iterable, Iterator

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


def climb(first_tries: Iterable[bool]) -> Iterator[float]:
    """The height in rungs, from 1: at the start and after each result."""
    step, rise = STEPS_A_RUNG, STEPS_A_RUNG
    yield 1 + step / STEPS_A_RUNG
    for solved in first_tries:
        # Whole rungs until the first miss, so that a strong player is not kept waiting.
        rise = rise if solved else 1
        step = min(step + rise, _TOP) if solved else max(step - STEPS_A_RUNG, 0)
        yield 1 + step / STEPS_A_RUNG


def level_of(rung: int) -> Level:
    return Level.EASY if rung <= 4 else Level.MEDIUM if rung <= 8 else Level.HARD
