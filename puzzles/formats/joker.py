"""Joker: a longest chain that turns on when the joker is spent."""

from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from puzzles.formats.base import Example, Format
from puzzles.making.recipes import Foils, Level, Recipe
from puzzles.position.positions import Position


class Joker(Format):
    slug = "joker"
    name = pgettext_lazy("kind of puzzle", "Joker")
    # Translators: "It" is the joker.
    summary = gettext_lazy("Spend it at the right moment")
    cover = "4D X1 JS"
    rule = gettext_lazy("The joker goes with any card.")
    paper_rule = gettext_lazy("The joker fits on any card, and any card fits on the joker.")
    example = Example(
        "hand=X1,9H,8S&piles=5C,KD",
        gettext_lazy("The 9 and the 8 fit nowhere. Play the joker: it fits on anything."),
        gettext_lazy("Yes! Any card can follow it. You get one jump, so choose your moment."),
    )
    recipes = {
        Level.EASY: Recipe((2,), range(4, 8), 0.5, has_joker=True),
        Level.MEDIUM: Recipe((5,), range(6, 10), 0.25, Foils.LOOKING_AHEAD, has_joker=True),
        Level.HARD: Recipe((8,), range(10, 14), 0.03, Foils.LOOKING_AHEAD, has_joker=True),
    }

    def covers(self, position: Position) -> bool:
        return super().covers(position) and position.has_joker

    def task(self, position: Position) -> str:
        return ngettext(
            "Spend the joker well: %(count)d in a row.",
            "Spend the joker well: %(count)d in a row.",
            position.length,
        ) % {"count": position.length}
