"""What can be done at the table, and the reasons to refuse it."""

from dataclasses import dataclass
from enum import StrEnum

from speedsite.rules.cards import Card, Pile
from speedsite.rules.table import Seat


@dataclass(frozen=True, slots=True)
class Play:
    seat: Seat
    card: Card
    pile: int


@dataclass(frozen=True, slots=True)
class Draw:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Fill:
    """Spit: move the top of a stock pile into an empty space."""

    seat: Seat
    card: Card
    slot: int


@dataclass(frozen=True, slots=True)
class Flip:
    """Turn up new centre cards. It carries its own shuffle, so a replay needs no rng."""

    shuffled: Pile = ()


@dataclass(frozen=True, slots=True)
class TimeUp:
    pass


Move = Play | Draw | Fill | Flip | TimeUp


class Reason(StrEnum):
    SAME_RANK = "same-rank"
    TOO_FAR = "too-far"
    NOT_IN_HAND = "not-in-hand"
    NO_SUCH_PILE = "no-such-pile"
    HAND_FULL = "hand-full"
    NOTHING_TO_DRAW = "nothing-to-draw"
    NO_SPACE = "no-space"
    LONE_CARD = "lone-card"
    PLAY_EXISTS = "play-exists"
    DRAW_FIRST = "draw-first"
    FILL_FIRST = "fill-first"
    OTHER_CAN_MOVE = "other-can-move"
    NOT_STARTED = "not-started"
    NOT_TIMED = "not-timed"
    BAD_SHUFFLE = "bad-shuffle"
    ROUND_OVER = "round-over"


@dataclass(frozen=True, slots=True)
class Refusal:
    reason: Reason
    card: Card | None = None
    top: Card | None = None


class IllegalMoveError(ValueError):
    def __init__(self, move: Move, refusal: Refusal) -> None:
        super().__init__(f"{move} is refused: {refusal.reason}")
        self.refusal = refusal
