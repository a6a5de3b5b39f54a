"""Four stacks: a longest chain with four piles to watch."""

from django.utils.translation import gettext_lazy, ngettext

from puzzles.formats.base import Example, Format
from puzzles.making.recipes import Foils, Level, Recipe
from puzzles.position.positions import Position


class FourStacks(Format):
    slug = "four-stacks"
    name = gettext_lazy("Four stacks")
    summary = gettext_lazy("One chain over four piles")
    cover = "2C 5H 9S QD"
    example = Example(
        "hand=7S,5H&piles=2C,6D,JS,8H",
        gettext_lazy("Watch all four piles. Make a play that keeps one for your other card."),
        gettext_lazy("Yes! Your other card still has its pile. Look at all four before you play."),
    )
    recipes = {
        Level.EASY: Recipe((2,), range(4, 8), 0.5, piles=4),
        Level.MEDIUM: Recipe((5,), range(6, 10), 0.25, Foils.LOOKING_AHEAD, piles=4),
        Level.HARD: Recipe((8,), range(10, 14), 0.03, Foils.LOOKING_AHEAD, piles=4),
    }

    def covers(self, position: Position) -> bool:
        return super().covers(position) and len(position.piles) == 4

    def task(self, position: Position) -> str:
        return ngettext(
            "Find the longest chain on four piles: %(count)d in a row.",
            "Find the longest chain on four piles: %(count)d in a row.",
            position.length,
        ) % {"count": position.length}
