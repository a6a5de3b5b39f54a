"""A puzzle as a worksheet shows it, and as its answer key does."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from puzzles.formats import format_of
from puzzles.position.positions import Position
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
    kind, table, choice = format_of(position), position.opening, position.best_choice
    # Translators: The first step in an answer key's list. The sign is a card, such as 7♠.
    answer = [_("choose %(sign)s") % {"sign": card_sign(choice)}] if choice else []
    for play in position.best_chain():
        # Translators: A step in an answer key's list, such as 7♠ on 8♦.
        answer.append(_("%(sign)s on %(top_sign)s") % _signs(table, play))
        table = apply(table, play)
        if reply := position.solver.answer(table):
            # Translators: A step in an answer key's list, such as 7♠ on 8♦.
            answer.append(_("Robot: %(sign)s on %(top_sign)s") % _signs(table, reply))
            table = apply(table, reply)
    return Printed(position, kind.heading(position), range(kind.boxes(position)), answer)


def _signs(table: Table, play: Play) -> dict[str, str]:
    return {"sign": card_sign(play.card), "top_sign": card_sign(table.tops[play.pile])}
