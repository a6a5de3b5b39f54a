"""Sentences about the plays that mattered."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from puzzles.formats import format_of
from puzzles.positions import Position
from puzzles.spots import Spot
from puzzles.themes import crux_of
from speedsite.board.words import pair
from speedsite.rules.cards import Card
from speedsite.rules.moves import Play


def key_move(position: Position, pick: Card | None, chain: Sequence[Play]) -> str:
    """For this solution: the theme, the move that it turned on, and what would have gone wrong."""
    if not (crux := crux_of(position)):
        return ""
    turns = Spot(position, position.laid(pick)).along(chain)
    # The same play may come twice. The key one had a losing play beside it.
    made = [turn for turn in turns if crux.is_met_by(*turn)]
    if not made:
        # Another missing card did as well.
        return ""
    spot, play = max(made, key=lambda turn: bool(turn[0].wrong))
    facts = pair(play.card, spot.table.tops[play.pile]) | {"theme": crux.theme.label}
    named = _("%(theme)s: the key move was the %(card)s on the %(top)s.") % facts
    return f"{named} {warning(spot)}".strip()


def warning(spot: Spot) -> str:
    """What the most tempting of the losing plays would have led to, if there is one."""
    if not (wrong := spot.wrong):
        return ""
    play = max(wrong, key=lambda one: len(spot.after(one).options))
    facts = pair(play.card, spot.table.tops[play.pile])
    return format_of(spot.position).warning(spot.position, spot.after(play).table, facts)
