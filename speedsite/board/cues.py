"""The one sound that suits what has just happened."""

from collections.abc import Sequence
from enum import StrEnum

from speedsite.attempts.events import Answered, Change, DeadEnd, Moved, Refused, Relaid, Why
from speedsite.attempts.models import Holder, Result
from speedsite.rules.moves import Flip, Play


class Cue(StrEnum):
    WON = "won"
    OVER = "over"
    WRONG = "wrong"
    YOURS = "yours"
    NORTHS = "norths"
    FLIP = "flip"


def cue_for(changes: Sequence[Change], holder: Holder) -> Cue | None:
    if changes and holder.result:
        return Cue.WON if holder.result == Result.WON else Cue.OVER
    for change in reversed(changes):
        match change.event:
            case Refused(seat) | DeadEnd(seat) | Answered(seat, mistake=str()) if (
                seat is holder.seat
            ):
                return Cue.WRONG
            case Moved(Play(seat)):
                return Cue.YOURS if seat is holder.seat else Cue.NORTHS
            case Moved(Flip()) | Relaid(Why.DEAL):
                return Cue.FLIP
    return None
