"""A chain in slow motion, with its path on the wheel."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from puzzles.formats import format_of
from puzzles.play.explaining import gap_filled, warning
from puzzles.position.positions import Position
from puzzles.position.tree import Spot
from speedsite.attempts.contract.scene import Notice, Wheel
from speedsite.board.nouns import cards_of
from speedsite.board.replay import Frame
from speedsite.languages.grammar import fill
from speedsite.rules.cards import Card
from speedsite.rules.engine import apply
from speedsite.rules.moves import Play
from speedsite.rules.table import Table


def chain_frames(
    position: Position, choice: Card | None, chain: Sequence[Play], *, judged: bool
) -> list[Frame]:
    """`judged` frames say which plays mattered, which would be a free hint before the answer."""
    frames = [_frame(position.table, format_of(position).task(position))]
    start = Spot(position, position.laid(choice))
    if choice:
        frames.append(_frame(start.table, gap_filled(choice)))
        if judged and not start.is_on_course:
            frames[-1] = _lost(frames[-1])
    for number, (spot, play) in enumerate(start.along(chain), 1):
        facts = {**cards_of(play, spot.table), "number": number}
        # Translators: The number is this play's place in the chain.
        text = fill(_("%(number)d. %(card.The)s goes on %(top.the)s."), facts)
        table = apply(spot.table, play)
        frame = _frame(table, text, play.card.rank)
        frames.append(_judged(frame, spot, play) if judged and spot.is_on_course else frame)
        if answer := position.solver.answer(table):
            text = fill(
                _("The robot answers with %(card.the)s on %(top.the)s."), cards_of(answer, table)
            )
            frames.append(_frame(apply(table, answer), text, answer.card.rank))
    return frames


def _judged(frame: Frame, spot: Spot, play: Play) -> Frame:
    """Say why a play mattered: it lost the puzzle, or another play would have."""
    if not spot.after(play).is_on_course:
        return _lost(frame)
    if why := warning(spot):
        return frame._replace(
            notice=frame.notice._replace(text=f"{frame.notice.text} {why}", tone="good")
        )
    return frame


def _lost(frame: Frame) -> Frame:
    # Translators: "It" is the puzzle: after this move it could no longer be solved.
    text = frame.notice.text + " " + _("It was lost here.")
    return frame._replace(notice=frame.notice._replace(text=text, tone="bad"))


def _frame(table: Table, text: str, newest: int = 0) -> Frame:
    # A joker has no place on the wheel, so the path jumps to the card after it.
    paths = (tuple(card.rank for card in reversed(pile) if card.rank) for pile in table.centre)
    return Frame(table, Notice(text, wheel=Wheel(top=newest, paths=tuple(filter(None, paths)))))
