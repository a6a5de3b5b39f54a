"""Most deals hold no decision, so deal many and keep one that does."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from puzzles.positions import Position
from puzzles.themes import Theme, has_theme
from speedsite.rules.cards import DECK, Pile, fits
from speedsite.rules.layouts import HAND_SIZE


class Level(TextChoices):
    EASY = "easy", _("Easy")
    MEDIUM = "medium", _("Medium")
    HARD = "hard", _("Hard")


class Recipe(NamedTuple):
    draws: Sequence[int]
    """How many draw cards may show."""
    lengths: range
    most_luck: float
    shortest_shut_out: int = 0
    least_luck: float = 0.0


RECIPES = {
    Level.EASY: Recipe((0, 1, 2), range(3, 6), 0.5, 2),
    Level.MEDIUM: Recipe((5,), range(6, 10), 0.25, 4),
    Level.HARD: Recipe((15,), range(12, 21), 0.03, 8),
}


def level_by_luck(luck: float) -> Level | None:
    """None is a warm-up."""
    return next((level for level in reversed(Level) if luck <= RECIPES[level].most_luck), None)


def generate(recipe: Recipe, rng: Random, theme: Theme | None = None) -> Position:
    while True:
        position = _deal(recipe, rng, shut_out=theme is Theme.SHUT_OUT)
        if position and _suits(position, recipe) and (not theme or has_theme(position, theme)):
            return position


def _deal(recipe: Recipe, rng: Random, *, shut_out: bool) -> Position | None:
    """None for a deal that can be thrown out without a search."""
    dealt: Pile = tuple(rng.sample(DECK, 2 + HAND_SIZE))
    piles, hand = dealt[:2], dealt[2:]
    if sum(fits(card, top) for card in hand for top in piles) < 2:
        return None
    draws = rng.choice(recipe.draws)
    unused = [card for card in DECK if card not in dealt]
    rest = tuple(rng.sample(unused, draws + HAND_SIZE * shut_out))
    return Position(hand, piles, rest[:draws], rest[draws:])


def _suits(position: Position, recipe: Recipe) -> bool:
    best, luck, shortest = position.solution
    if not recipe.least_luck < luck <= recipe.most_luck:
        return False
    if position.shut_out:
        return bool(best) and shortest >= recipe.shortest_shut_out
    return best in recipe.lengths
