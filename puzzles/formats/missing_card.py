"""The missing card: choose the card that completes the chain, then play it through."""

from django.utils.translation import gettext_lazy, ngettext

from puzzles.formats.base import Example, Format
from puzzles.making.recipes import Foils, Level, Recipe
from puzzles.position.goals import Goal
from puzzles.position.positions import Position


class MissingCard(Format):
    slug = "missing-card"
    goal = Goal.MISSING_CARD
    name = gettext_lazy("The missing card")
    # Translators: The link is the card that joins two parts of a chain.
    summary = gettext_lazy("Choose the link, then play")
    cover = "7H ?? 9C"
    rule = gettext_lazy("First choose a card for the gap in your hand.")
    paper_rule = gettext_lazy("First circle the one card that you add to the hand.")
    example = Example(
        "hand=6S,8D&piles=5C,KD&choices=2H,7C,JS",
        gettext_lazy("The 6 fits on the 5, but the 8 cannot follow. Choose the missing card."),
        gettext_lazy("Yes! The 7 joins them up: 6, 7, 8. After choosing, you play the chain."),
    )
    recipes = {
        Level.EASY: Recipe((1, 2), range(4, 7), 0.25, goal=goal, choices=3),
        Level.MEDIUM: Recipe((5,), range(6, 10), 0.1, Foils.LOOKING_AHEAD, goal=goal, choices=3),
        Level.HARD: Recipe((10,), range(11, 16), 0.03, Foils.LOOKING_AHEAD, goal=goal, choices=4),
    }

    def task(self, position: Position) -> str:
        return ngettext(
            "Choose the missing card, then play %(count)d in a row.",
            "Choose the missing card, then play %(count)d in a row.",
            position.length,
        ) % {"count": position.length}
