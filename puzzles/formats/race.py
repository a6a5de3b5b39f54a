"""The race: go out before North, who answers each play by a fixed rule."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from puzzles.formats.base import Example
from puzzles.formats.go_out import GoOut
from puzzles.making.recipes import Foils, Level, Recipe
from puzzles.position.goals import Goal
from puzzles.position.positions import Position
from speedsite.languages.grammar import fill
from speedsite.rules.table import Seat, Table


class Race(GoOut):
    slug = "race"
    goal = Goal.RACE
    name = pgettext_lazy("kind of puzzle", "The race")
    summary = gettext_lazy("Play all your cards before the robot")
    cover = "TS JH QC"
    rule = gettext_lazy("If you get stuck, you lose.")
    impossible = gettext_lazy(
        "This race cannot be won: you get stuck, or the robot finishes first."
    )
    paper_rule = gettext_lazy(
        "After each play, the robot plays its leftmost card that fits, on the left pile if it can."
    )
    example = Example(
        "hand=6S,8H&piles=5C,KD&north=7D,3C&goal=race",
        gettext_lazy("Your 8 needs a 7, and the robot has one. Play your 6, and watch."),
        gettext_lazy("Yes! Its answer made a place for your 8. Steer the robot, and finish first."),
    )
    recipes = {
        Level.EASY: Recipe((0, 1), range(5, 7), 0.5, goal=goal, north=3),
        Level.MEDIUM: Recipe((2, 3), range(7, 9), 0.25, Foils.LOOKING_AHEAD, goal=goal, north=4),
        Level.HARD: Recipe((6, 7), range(11, 13), 0.03, Foils.LOOKING_AHEAD, goal=goal, north=5),
    }

    def verdict(self, position: Position) -> str:
        return _("This race can be won.")

    def heading(self, position: Position) -> str:
        return _("Finish first")

    def task(self, position: Position) -> str:
        return _(
            "Finish first. The robot answers with its leftmost card that fits, left pile first."
        )

    def failure(self, position: Position, table: Table, seat: Seat) -> str:
        if table.cards_left(seat.other):
            return super().failure(position, table, seat)
        return _("The robot finished first. There is a way to win.")

    def remark(self, position: Position, table: Table, seat: Seat) -> str:
        if table.cards_left(seat.other):
            return super().remark(position, table, seat)
        return _("The robot finished first.")

    def warning(self, position: Position, after: Table, facts: Mapping[str, str]) -> str:
        return fill(_("%(card.The)s on %(top.the)s would lose the race."), facts)
