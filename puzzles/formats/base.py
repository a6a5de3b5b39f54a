"""What a format must say for itself. The words here are for any goal that is a length."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.making.patterns import stock
from puzzles.making.recipes import Level, Recipe
from puzzles.position.goals import Goal
from puzzles.position.positions import Position, from_query
from speedsite.languages.grammar import fill
from speedsite.rules.table import Seat, Table

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Example(NamedTuple):
    """A position with one right first move, which teaches the format."""

    query: str
    ask: StrOrPromise
    lesson: StrOrPromise

    @property
    def position(self) -> Position:
        return from_query(self.query)


class Format:
    slug: ClassVar[str]
    goal: ClassVar[Goal] = Goal.CHAIN
    name: ClassVar[StrOrPromise]
    summary: ClassVar[StrOrPromise]
    cover: ClassVar[str]
    rule: ClassVar[StrOrPromise] = ""
    """What the board must add, before the first play, to which cards fit."""
    paper_rule: ClassVar[StrOrPromise] = ""
    """What a worksheet must add to the rules of every puzzle."""
    impossible: ClassVar[StrOrPromise] = ""
    example: ClassVar[Example]
    recipes: ClassVar[Mapping[Level, Recipe]]

    def covers(self, position: Position) -> bool:
        return position.goal is self.goal

    def recipe(self, level: Level) -> Recipe:
        return self.recipes[level]._replace(patterns=stock()[self.slug, level])

    def level_of(self, position: Position) -> Level | None:
        """By luck alone. None is a warm-up."""
        luck = position.solution.luck
        return next((one for one in reversed(Level) if luck <= self.recipes[one].most_luck), None)

    def title(self, position: Position) -> str:
        return str(self.name)

    def verdict(self, position: Position) -> str:
        """In the editor."""
        return _("Best chain: %(count)d.") % {"count": position.length}

    def heading(self, position: Position) -> str:
        """On a worksheet."""
        return ngettext("A chain of %(count)d", "A chain of %(count)d", position.length) % {
            "count": position.length
        }

    def task(self, position: Position) -> str:
        return ngettext(
            "Find the longest chain: %(count)d in a row.",
            "Find the longest chain: %(count)d in a row.",
            position.length,
        ) % {"count": position.length}

    def opening_words(self, position: Position) -> str:
        """Any puzzle may be someone's first sight of the game, so each says which cards fit."""
        if self.rule:
            return " ".join([_("Play one higher or one lower."), str(self.rule)])
        if position.draw:
            return _("Play one higher or one lower, on any pile. Each play draws the next card.")
        return _("Time stands still. Play one higher or one lower, on any pile.")

    def so_far(self, position: Position, played: int) -> str:
        # Translators: The cards played, out of those in the longest chain.
        return _("So far: %(played)d of %(best)d.") % {"played": played, "best": position.length}

    def in_all(self, position: Position, played: int) -> str:
        # Translators: The cards played, out of those in the longest chain.
        return _("%(played)d of %(best)d.") % {"played": played, "best": position.length}

    def boxes(self, position: Position) -> int:
        """How many plays a worksheet leaves room for."""
        return position.length

    def why_cards_remain(self) -> str:
        return _("No chain is longer, so some cards must stay.")

    def failure(self, position: Position, table: Table, seat: Seat) -> str:
        reached = self.in_all(position, table.players[seat].played)
        return " ".join([reached, _("A longer chain is there.")])

    def remark(self, position: Position, table: Table, seat: Seat) -> str:
        """The failure, for an onlooker."""
        facts = {"played": table.players[seat].played, "best": position.length}
        return _("The chain stopped at %(played)d of %(best)d.") % facts

    def warning(self, position: Position, after: Table, facts: Mapping[str, str]) -> str:
        """What a losing play of this card on that top would lead to."""
        length = position.longest_from(after)
        text = ngettext(
            # Translators: With that play, the chain would have ended after this many cards.
            "%(card.The)s on %(top.the)s would stop at %(count)d.",
            "%(card.The)s on %(top.the)s would stop at %(count)d.",
            length,
        )
        return fill(text, {**facts, "count": length})
