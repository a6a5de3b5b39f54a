"""A chain in slow motion, with its path on the wheel."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from puzzles.activity import Puzzle
from speedsite.attempts.scene import Notice, Wheel
from speedsite.board.replay import Frame
from speedsite.board.words import card_name, pair
from speedsite.rules.engine import apply
from speedsite.rules.legal import plays
from speedsite.rules.moves import Play
from speedsite.rules.table import Table


def chain_frames(puzzle: Puzzle, chain: Sequence[Play], *, judged: bool) -> list[Frame]:
    """`judged` frames say which plays mattered, which would be a free hint before the answer."""
    table = puzzle.position.table
    frames = [Frame(table, Notice(puzzle.task, wheel=_paths(table)))]
    for number, play in enumerate(chain, 1):
        before, table = table, apply(table, play)
        text = _("%(number)d. The %(card)s goes on the %(top)s.") % {
            "number": number,
            "card": card_name(play.card),
            "top": card_name(before.tops[play.pile]),
        }
        notice = Notice(text, wheel=_paths(table, play.card.rank))
        if judged and puzzle.position.is_on_course(before):
            notice = _judged(puzzle, notice, before, play)
        frames.append(Frame(table, notice))
    return frames


def _judged(puzzle: Puzzle, notice: Notice, before: Table, play: Play) -> Notice:
    """Say why a play mattered: it lost the puzzle, or another play would have."""
    if not puzzle.position.is_on_course(apply(before, play)):
        return notice._replace(text=notice.text + " " + _("It was lost here."), tone="bad")
    for other in plays(before, play.seat):
        if not puzzle.position.is_on_course(instead := apply(before, other)):
            facts = pair(other.card, before.tops[other.pile])
            if puzzle.position.shut_out:
                why = _("The %(card)s on the %(top)s would let North in.") % facts
            else:
                length = puzzle.position.longest_from(instead)
                why = _("The %(card)s on the %(top)s would stop at %(length)d.") % {
                    **facts,
                    "length": length,
                }
            return notice._replace(text=f"{notice.text} {why}", tone="good")
    return notice


def _paths(table: Table, newest: int = 0) -> Wheel:
    paths = tuple(tuple(card.rank for card in reversed(pile)) for pile in table.centre)
    return Wheel(top=newest, paths=paths)
