"""Sentences about the plays that mattered."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from puzzles.formats import format_of
from puzzles.position.positions import Position
from puzzles.position.themes import crux_of, theme_of
from puzzles.position.tree import Spot
from speedsite.board.nouns import card_name, pair
from speedsite.languages.grammar import fill
from speedsite.rules.cards import Card
from speedsite.rules.moves import Play


def key_move(position: Position, choice: Card | None, chain: Sequence[Play]) -> str:
    """For this solution: the theme, the move that it turned on, and what would have gone wrong."""
    if not (crux := crux_of(position)):
        return ""
    turns = list(Spot(position, position.laid(choice)).along(chain))
    made = [index for index, turn in enumerate(turns) if crux.is_met_by(*turn)]
    if not made:
        # Another missing card did as well.
        return ""
    if themed := [at for at in made if theme_of(*turns[at], chain[at + 1 :]) is crux.theme]:
        spot, play = turns[themed[0]]
        # Translators: "theme" is the name of the puzzle's idea, such as "Both piles".
        named = _("%(theme)s: the key move was %(card.the)s on %(top.the)s.")
    else:
        # In this order of play the theme is not true of that move, which may even have been forced.
        spot, play = max(turns, key=lambda turn: (bool(turn[0].wrong), crux.is_met_by(*turn)))
        named = _("The key move was %(card.the)s on %(top.the)s.")
    facts = pair(play.card, spot.table.tops[play.pile]) | {"theme": crux.theme.label}
    return f"{fill(named, facts)} {warning(spot)}".strip()


def gap_filled(choice: Card) -> str:
    return fill(_("%(card.The)s fills the gap."), {"card": card_name(choice)})


def warning(spot: Spot) -> str:
    """What the most tempting of the losing plays would have led to, if there is one."""
    if not (wrong := spot.wrong):
        return ""
    play = max(wrong, key=lambda one: len(spot.after(one).options))
    facts = pair(play.card, spot.table.tops[play.pile])
    return format_of(spot.position).warning(spot.position, spot.after(play).table, facts)
