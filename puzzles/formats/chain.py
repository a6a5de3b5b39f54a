"""Longest chain: play as many cards in a row as can be played."""

from django.utils.translation import gettext_lazy, ngettext

from puzzles.formats.base import Example, Format
from puzzles.making.recipes import Foils, Level, Recipe
from puzzles.position.positions import Position


class Chain(Format):
    slug = "chain"
    name = gettext_lazy("Longest chain")
    summary = gettext_lazy("Play the most cards in a row")
    cover = "6C 7D 8S"
    example = Example(
        "hand=4H,6S,7C&piles=5C,KD",
        gettext_lazy("The 4 and the 6 both fit on the 5. Play the one that lets you go on."),
        gettext_lazy("Yes! Now the 7 can follow. Always look for the longest way."),
    )
    recipes = {
        Level.EASY: Recipe((0, 1, 2), range(3, 6), 0.5),
        Level.MEDIUM: Recipe((5,), range(6, 10), 0.25, Foils.LOOKING_AHEAD),
        Level.HARD: Recipe((15,), range(12, 21), 0.03, Foils.LOOKING_AHEAD),
    }

    def title(self, position: Position) -> str:
        return ngettext(
            "Puzzle: a chain of %(count)d", "Puzzle: a chain of %(count)d", position.length
        ) % {"count": position.length}
