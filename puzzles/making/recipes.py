"""What the generator is asked for."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils.translation import pgettext_lazy

from puzzles.position.goals import Goal


class Level(TextChoices):
    EASY = "easy", pgettext_lazy("puzzle level", "Easy")
    MEDIUM = "medium", pgettext_lazy("puzzle level", "Medium")
    HARD = "hard", pgettext_lazy("puzzle level", "Hard")


class Foils(IntEnum):
    """The best way of playing that must fail."""

    MINDLESS_RULES = 1
    LOOKING_AHEAD = 2


class Recipe(NamedTuple):
    draws: Sequence[int]
    """How many draw cards may show. To go out, the length decides."""
    lengths: range
    """How many plays the solution may take."""
    most_luck: float
    foils: Foils = Foils.MINDLESS_RULES
    least_luck: float = 0.0
    goal: Goal = Goal.CHAIN
    piles: int = 2
    has_joker: bool = False
    north: int = 0
    choices: int = 0
    patterns: Sequence[str] = ()
    """Deals to vary. Without them, the generator searches."""
