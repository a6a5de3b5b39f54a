"""The crux of a puzzle: the one choice that it turns on, and the idea behind that choice."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from puzzles.position.goals import Goal
from puzzles.position.habits import plays_next
from puzzles.position.positions import Position
from puzzles.position.tree import Spot
from speedsite.rules.cards import ACE, KING
from speedsite.rules.engine import apply
from speedsite.rules.moves import Play


class Theme(TextChoices):
    # Translators: A puzzle's idea: a chain that goes king, ace, 2, or the other way.
    ROUND_THE_ACE = "round-the-ace", _("Round the ace")
    BOTH_PILES = "both-piles", _("Both piles")
    # Translators: A puzzle's idea: a chain that changes direction, such as 5, 6, 5.
    TURNING_BACK = "turning-back", _("Turning back")
    RIGHT_ORDER = "right-order", _("The right order")
    DEAD_END = "dead-end", _("The tempting dead end")
    # Each of these is the point of one format, and has its name.
    SHUT_OUT = "shut-out", pgettext_lazy("kind of puzzle", "Block the robot")
    JOKER = "joker", _("Timing the joker")
    # Translators: A puzzle's idea: the card that joins two parts of a chain.
    MISSING_CARD = "missing-card", _("The missing link")
    # Translators: A puzzle's idea: making the robot play the card that you need.
    RACE = "race", _("Steering the robot")


CHAIN_THEMES = tuple(Theme)[:5]


class Crux(NamedTuple):
    """Every solution plays this rank on that one."""

    theme: Theme
    rank: int
    top: int | None
    """None where the card itself is the point, as a joker or a missing card is."""

    def is_met_by(self, spot: Spot, play: Play) -> bool:
        return play.card.rank == self.rank and self.top in (None, spot.table.tops[play.pile].rank)


@lru_cache(maxsize=2048)
def crux_of(position: Position) -> Crux | None:
    return find_crux(Spot.opening(position))


def find_crux(start: Spot) -> Crux | None:
    """Of the choices that no solution avoids, the one where a losing play looks best."""
    chain = start.position.best_chain()
    turns = sorted(enumerate(start.along(chain)), key=lambda turn: -_temptation(*turn[1]))
    for index, (spot, play) in turns:
        if theme := theme_of(spot, play, chain[index + 1 :]):
            is_card = theme in (Theme.JOKER, Theme.MISSING_CARD)
            crux = Crux(theme, play.card.rank, None if is_card else spot.table.tops[play.pile].rank)
            if not _can_be_avoided(start, crux):
                return crux
    return None


def _can_be_avoided(start: Spot, crux: Crux) -> bool:
    return start.solver.can_do_without(
        start.table, lambda step: step.rank == crux.rank and crux.top in (None, step.top)
    )


def _temptation(spot: Spot, play: Play) -> int:
    return max((plays_next(spot, one) for one in spot.wrong), default=0) - plays_next(spot, play)


def theme_of(spot: Spot, play: Play, later: Sequence[Play]) -> Theme | None:
    """None if this play cannot be the key move."""
    position, wrong = spot.position, spot.wrong
    if position.choices:
        return Theme.MISSING_CARD if play.card in position.choices else None
    if not wrong:
        return None
    if position.goal is Goal.SHUT_OUT:
        return Theme.SHUT_OUT
    if position.goal is Goal.RACE:
        answers = {position.solver.answer(apply(spot.table, one)) for one in (play, *wrong)}
        return Theme.RACE if len(answers) > 1 else None
    if position.has_joker:
        return None if play.card.rank else Theme.JOKER
    return _idea(spot, play, later)


def _idea(spot: Spot, play: Play, later: Sequence[Play]) -> Theme:
    top, *under = spot.table.centre[play.pile]
    if {play.card.rank, top.rank} == {KING, ACE}:
        return Theme.ROUND_THE_ACE
    if under and under[0].rank == play.card.rank:
        return Theme.TURNING_BACK
    if len(spot.position.piles) == 2 and all(one.pile != play.pile for one in spot.wrong):
        return Theme.BOTH_PILES
    if {one.card for one in spot.wrong} <= {one.card for one in later}:
        return Theme.RIGHT_ORDER
    return Theme.DEAD_END
