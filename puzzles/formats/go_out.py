"""Go out: play every card."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from puzzles.formats.base import Example, Format
from puzzles.making.recipes import Foils, Level, Recipe
from puzzles.position.goals import Goal
from puzzles.position.positions import Position
from speedsite.languages.grammar import fill
from speedsite.rules.table import Seat, Table


class GoOut(Format):
    slug = "go-out"
    goal = Goal.GO_OUT
    name = pgettext_lazy("kind of puzzle", "Play them all")
    summary = gettext_lazy("Leave no card behind")
    cover = "3S 2D AH"
    impossible = gettext_lazy("This cannot be done: every chain leaves a card behind.")
    example = Example(
        "hand=7S,5H&piles=6D,8C&goal=go-out",
        gettext_lazy("Both cards must go. Make a play that keeps a place for the other card."),
        gettext_lazy("Yes! Your last card still has a place. Plan for every card."),
    )
    recipes = {
        Level.EASY: Recipe((1, 2), range(6, 8), 0.5, goal=goal),
        Level.MEDIUM: Recipe((4, 5), range(9, 11), 0.25, Foils.LOOKING_AHEAD, goal=goal),
        Level.HARD: Recipe(range(8, 12), range(13, 17), 0.03, Foils.LOOKING_AHEAD, goal=goal),
    }

    def verdict(self, position: Position) -> str:
        return _("You can play every card.")

    def heading(self, position: Position) -> str:
        count = position.length
        return ngettext("Play %(count)d card", "Play all %(count)d cards", count) % {"count": count}

    def task(self, position: Position) -> str:
        count = position.length
        text = ngettext("Play %(count)d card.", "Play all %(count)d cards.", count)
        return text % {"count": count}

    def failure(self, position: Position, table: Table, seat: Seat) -> str:
        left = table.cards_left(seat)
        return ngettext(
            "Stuck with %(count)d card left. There is a way to play them all.",
            "Stuck with %(count)d cards left. There is a way to play them all.",
            left,
        ) % {"count": left}

    def warning(self, position: Position, after: Table, facts: Mapping[str, str]) -> str:
        return fill(_("%(card.The)s on %(top.the)s would leave a card behind."), facts)
