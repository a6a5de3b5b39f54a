"""Shut-out: stop with no play left for either side."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from puzzles.formats.base import Example, Format
from puzzles.making.recipes import Foils, Level, Recipe
from puzzles.position.goals import Goal
from puzzles.position.positions import Position
from speedsite.board.nouns import pair
from speedsite.languages.grammar import fill
from speedsite.rules.legal import plays
from speedsite.rules.table import Seat, Table


class ShutOut(Format):
    slug = "shut-out"
    goal = Goal.SHUT_OUT
    # Translators: A puzzle in which you leave the other player with no card to play.
    name = pgettext_lazy("kind of puzzle", "Block the robot")
    summary = gettext_lazy("Leave it with no card to play")
    cover = "9S ?? ??"
    rule = gettext_lazy("Go on until you have no play.")
    impossible = gettext_lazy(
        "The robot cannot be blocked: every chain ends with a play left for it."
    )
    paper_rule = gettext_lazy(
        "Play until you are stuck. Then none of the robot's cards may fit. Or play every card."
    )
    example = Example(
        "hand=4H,6S&piles=5C,KD&north=3D",
        gettext_lazy("The robot holds a 3. Play the card that gives it nowhere to go."),
        gettext_lazy("Yes! The robot's 3 fits nowhere. Only the piles at the end count."),
    )
    recipes = {
        Level.EASY: Recipe((2,), range(3, 7), 0.5, goal=goal, north=3),
        Level.MEDIUM: Recipe((5,), range(5, 10), 0.25, Foils.LOOKING_AHEAD, goal=goal, north=5),
        Level.HARD: Recipe((10,), range(8, 15), 0.03, Foils.LOOKING_AHEAD, goal=goal, north=5),
    }

    def title(self, position: Position) -> str:
        return _("Blocking puzzle")

    def verdict(self, position: Position) -> str:
        return _("The robot can be blocked.")

    def heading(self, position: Position) -> str:
        return _("Block the robot")

    def task(self, position: Position) -> str:
        return _("End your chain with no play left for the robot, or play all your cards.")

    def so_far(self, position: Position, played: int) -> str:
        # Translators: It counts cards.
        text = ngettext("So far: %(count)d played.", "So far: %(count)d played.", played)
        return text % {"count": played}

    def in_all(self, position: Position, played: int) -> str:
        # Translators: It counts cards.
        return ngettext("%(count)d played.", "%(count)d played.", played) % {"count": played}

    def boxes(self, position: Position) -> int:
        """The length would be a clue."""
        return len(position.hand + position.draw)

    def why_cards_remain(self) -> str:
        return _("Cards may stay: neither of you can play.")

    def failure(self, position: Position, table: Table, seat: Seat) -> str:
        play = plays(table, seat.other)[0]
        facts = pair(play.card, table.tops[play.pile])
        return fill(_("Not blocked: the robot's %(card)s fits on %(top.the)s."), facts)

    def remark(self, position: Position, table: Table, seat: Seat) -> str:
        return _("The chain ended with a play left for the robot.")

    def warning(self, position: Position, after: Table, facts: Mapping[str, str]) -> str:
        return fill(_("%(card.The)s on %(top.the)s would let the robot in."), facts)
