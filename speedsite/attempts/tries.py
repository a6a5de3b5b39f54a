"""Turn a player's action into a move, and log what became of it."""

from enum import Enum, auto

from speedsite.attempts.actions import Action, Verb
from speedsite.attempts.events import LostRace, Moved, PickedNothing, Refused
from speedsite.attempts.mistakes import mistake_behind
from speedsite.attempts.models import Attempt
from speedsite.rules.cards import fits
from speedsite.rules.engine import refusal
from speedsite.rules.flips import next_flip
from speedsite.rules.moves import Draw, Fill, Flip, Move, Play, Reason, Refusal

DOUBLE_TAP_MS = 500
# These come from a page that is behind the table, as with two tabs, so they are not explained.
_OUT_OF_DATE = (Reason.NOT_IN_HAND, Reason.ROUND_OVER, Reason.NO_SPACE)


class Verdict(Enum):
    MADE = auto()
    MISTAKE = auto()
    NO_FAULT = auto()


def move_in(attempt: Attempt, action: Action) -> Move | None:
    match action:
        case Action(seat, Verb.PLAY, (card,), pile):
            return Play(seat, card, pile)
        case Action(seat, Verb.FILL, (card,), slot):
            return Fill(seat, card, slot)
        case Action(seat, Verb.PLAY | Verb.FILL):
            attempt.record(PickedNothing(seat))
        case Action(seat, Verb.DRAW):
            return Draw(seat)
        case Action(_, Verb.FLIP):
            return flip_for(attempt)
    return None


def flip_for(attempt: Attempt) -> Flip:
    return next_flip(attempt.table, attempt.rng(f"flip {attempt.length}"))


def try_move(attempt: Attempt, move: Move, action: Action, *, logs_refusal: bool = True) -> Verdict:
    seat = action.seat
    refused = refusal(attempt.table, move, asker=seat)
    if refused is None:
        attempt.make(move)
        return Verdict.MADE
    if refused.reason in _OUT_OF_DATE or _overtaken(attempt, move, refused, action):
        return Verdict.NO_FAULT
    # A refused flip is logged without its shuffle, which names face-down cards.
    event = Refused(seat, Flip() if isinstance(move, Flip) else move, refused)
    mistake = mistake_behind(refused, attempt.table, seat)
    if logs_refusal:
        if mistake and event != attempt.last_event and not _drew_twice(attempt, move):
            attempt.seats[seat].charge(mistake)
        attempt.record(event)
    return Verdict.MISTAKE if mistake else Verdict.NO_FAULT


def _overtaken(attempt: Attempt, move: Move, refused: Refusal, action: Action) -> bool:
    """Whether the card fitted what the player saw. If that was covered, it is a lost race."""
    table = attempt.table
    if not (isinstance(move, Play) and refused.top):
        return False
    aimed_at = {top for top in action.seen if fits(move.card, top, doubles=table.rules.doubles)}
    if aimed_at.intersection(table.centre[move.pile]):
        attempt.record(LostRace(move.seat, move, refused.top))
        return True
    # The player built on their own card, which was still in the air and has come back.
    return not aimed_at.isdisjoint(table.players[move.seat].hand)


def _drew_twice(attempt: Attempt, move: Move) -> bool:
    """Quick draws must all count, so a doubled tap is forgiven here instead of on the page."""
    last = attempt.last_event
    if not (isinstance(move, Draw) and last == Moved(move)):
        return False
    return attempt.clock - last.at < DOUBLE_TAP_MS
