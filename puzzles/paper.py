"""A puzzle as a worksheet shows it, and as its answer key does."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from puzzles.formats import format_of
from puzzles.positions import Position
from speedsite.board.words import card_sign
from speedsite.rules.engine import apply
from speedsite.rules.moves import Play
from speedsite.rules.table import Table


class Printed(NamedTuple):
    position: Position
    heading: str
    boxes: range
    answer: list[str]


def on_paper(position: Position) -> Printed:
    kind, table, pick = format_of(position), position.opening, position.best_pick
    answer = [_("choose %s") % card_sign(pick)] if pick else []
    for play in position.best_chain():
        answer.append(_("%(card)s on %(top)s") % _signs(table, play))
        table = apply(table, play)
        if reply := position.solver.answer(table):
            answer.append(_("North: %(card)s on %(top)s") % _signs(table, reply))
            table = apply(table, reply)
    return Printed(position, kind.heading(position), range(kind.boxes(position)), answer)


def _signs(table: Table, play: Play) -> dict[str, str]:
    return {"card": card_sign(play.card), "top": card_sign(table.tops[play.pile])}
