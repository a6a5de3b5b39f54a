"""What a puzzle is about, worked out from its solutions."""

from collections.abc import Callable

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from puzzles.positions import Position
from speedsite.attempts.viewer import OPENER
from speedsite.rules.cards import ACE, KING
from speedsite.rules.engine import apply
from speedsite.rules.legal import plays
from speedsite.rules.moves import Play
from speedsite.rules.table import Table


class Theme(TextChoices):
    ROUND_THE_ACE = "round-the-ace", _("Round the ace")
    BOTH_PILES = "both-piles", _("Both piles")
    TURNING_BACK = "turning-back", _("Turning back")
    RIGHT_ORDER = "right-order", _("The right order")
    DEAD_END = "dead-end", _("The tempting dead end")
    SHUT_OUT = "shut-out", _("Shut-out")


def themes_of(position: Position) -> list[Theme]:
    return [theme for theme in Theme if has_theme(position, theme)]


def has_theme(position: Position, theme: Theme) -> bool:
    if position.shut_out or theme is Theme.SHUT_OUT:
        return position.shut_out and theme is Theme.SHUT_OUT
    if theme in _MARKS:
        return _in_every_best_chain(position, _MARKS[theme])
    return theme in _traps(position)


def _links_king_and_ace(table: Table, play: Play) -> bool:
    return {play.card.rank, table.tops[play.pile].rank} == {KING, ACE}


def _changes_pile(table: Table, play: Play) -> bool:
    return len(table.centre[1 - play.pile]) > 1


def _turns_back(table: Table, play: Play) -> bool:
    return any(under.rank == play.card.rank for under in table.centre[play.pile][1:2])


_MARKS = {
    Theme.ROUND_THE_ACE: _links_king_and_ace,
    Theme.BOTH_PILES: _changes_pile,
    Theme.TURNING_BACK: _turns_back,
}


def _in_every_best_chain(position: Position, is_marked: Callable[[Table, Play], bool]) -> bool:
    tried = set()

    def can_avoid(table: Table) -> bool:
        # A mark looks no deeper than two cards into a pile.
        ranks = [tuple(card.rank for card in pile[:2]) for pile in table.centre]
        own = table.players[OPENER]
        state = (own.played, *sorted(card.rank for card in own.hand), *ranks)
        if state in tried:
            return False
        tried.add(state)
        options = position.solver.best_plays(table)
        unmarked = (play for play in options if not is_marked(table, play))
        return not options or any(can_avoid(apply(table, play)) for play in unmarked)

    return not can_avoid(position.table)


def _traps(position: Position) -> set[Theme]:
    """Judged at the first point of a best chain where a wrong play is possible."""
    table, solver, chain = position.table, position.solver, position.best_chain()
    for index, right in enumerate(chain):
        keeping = solver.best_plays(table)
        wrong = [play for play in plays(table, OPENER) if play not in keeping]
        if wrong:
            found = set()
            later = {play.card for play in chain[index + 1 :]}
            if any(play.card in later for play in wrong):
                found.add(Theme.RIGHT_ORDER)
            # Tempting: another card follows it. A dead end: it stops short all the same.
            if any(solver.solve(apply(table, play)).best for play in wrong):
                found.add(Theme.DEAD_END)
            return found
        table = apply(table, right)
    return set()
