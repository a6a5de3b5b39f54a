"""The one sound that suits what has just happened."""

from collections.abc import Sequence
from enum import StrEnum

from speedsite.attempts.log.events import Answered, Change, DeadEnd, Moved, Refused, Relaid, Why
from speedsite.attempts.models import Participant, Result
from speedsite.rules.moves import Flip, Play


class Cue(StrEnum):
    WON = "won"
    OVER = "over"
    WRONG = "wrong"
    YOURS = "yours"
    NORTHS = "norths"
    FLIP = "flip"


def cue_for(changes: Sequence[Change], participant: Participant) -> Cue | None:
    if changes and participant.result:
        return Cue.WON if participant.result == Result.WON else Cue.OVER
    for change in reversed(changes):
        match change.event:
            case Refused(seat) | DeadEnd(seat) | Answered(seat, mistake=str()) if (
                seat is participant.seat
            ):
                return Cue.WRONG
            case Moved(Play(seat)):
                return Cue.YOURS if seat is participant.seat else Cue.NORTHS
            case Moved(Flip()) | Relaid(Why.DEAL):
                return Cue.FLIP
    return None
