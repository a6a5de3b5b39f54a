"""Turn the learner's action into a move, and log what became of it."""

from enum import Enum, auto

from speedsite.attempts.activity import Action
from speedsite.attempts.events import Kind
from speedsite.attempts.mistakes import mistake_behind
from speedsite.attempts.models import Attempt
from speedsite.rules.cards import Card, fits
from speedsite.rules.engine import refusal
from speedsite.rules.flips import next_flip, to_shuffle
from speedsite.rules.moves import Draw, Fill, Flip, Move, Play, Reason, Refusal
from speedsite.rules.notation import write_move
from speedsite.rules.table import YOU

NO_CARD_PICKED = "no-card-picked"
# These come from a page that is behind the table, as with two tabs, so they are not explained.
_OUT_OF_DATE = (Reason.NOT_IN_HAND, Reason.ROUND_OVER, Reason.NO_SPACE)


class Verdict(Enum):
    MADE = auto()
    MISTAKE = auto()
    NO_FAULT = auto()


def move_in(attempt: Attempt, action: Action) -> Move | None:
    match action:
        case Action("play", (card,), pile):
            return Play(YOU, card, pile)
        case Action("fill", (card,), slot):
            return Fill(YOU, card, slot)
        case Action("play" | "fill"):
            attempt.record(Kind.NOTE, NO_CARD_PICKED)
        case Action("draw"):
            return Draw(YOU)
        case Action("flip"):
            return flip_for(attempt)
    return None


def flip_for(attempt: Attempt) -> Flip:
    if not to_shuffle(attempt.table):
        return Flip()
    return next_flip(attempt.table, attempt.dice(f"flip {attempt.length}"))


def try_move(
    attempt: Attempt, move: Move, seen: Card | None = None, *, logs_refusal: bool = True
) -> Verdict:
    refused = refusal(attempt.table, move)
    if refused is None:
        attempt.make(move)
        return Verdict.MADE
    if refused.reason in _OUT_OF_DATE or _overtaken(attempt, move, refused, seen):
        return Verdict.NO_FAULT
    # A refused flip is logged without its shuffle, which names face-down cards.
    text = write_move(Flip() if isinstance(move, Flip) else move)
    detail = " ".join(filter(None, (refused.reason, refused.card, refused.top)))
    slip = mistake_behind(refused, attempt.table)
    repeated = attempt.ends_with(Kind.REFUSED, text, detail)
    if logs_refusal:
        attempt.record(Kind.REFUSED, text, detail)
        if slip and not repeated and not _drew_twice(attempt, move):
            attempt.slip(slip)
    return Verdict.MISTAKE if slip else Verdict.NO_FAULT


def _overtaken(attempt: Attempt, move: Move, refused: Refusal, seen: Card | None) -> bool:
    """Whether the card fitted what the learner saw. If North covered that, it is a lost race."""
    table = attempt.table
    if not (isinstance(move, Play) and refused.top and seen):
        return False
    if not fits(move.card, seen, doubles=table.rules.doubles):
        return False
    if seen in table.centre[move.pile]:
        attempt.record(Kind.RACE, write_move(move), refused.top)
        return True
    # The learner built on their own card, which was still in the air and has come back.
    return seen in table.you.hand


def _drew_twice(attempt: Attempt, move: Move) -> bool:
    """Quick draws must all count, so a doubled tap is forgiven here instead of on the page."""
    if not isinstance(move, Draw) or len(latest := attempt.latest(2)) < 2:
        return False
    return latest[0].text == latest[1].text and latest[0].at - latest[1].at < 500
