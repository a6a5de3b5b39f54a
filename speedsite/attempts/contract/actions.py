from enum import StrEnum
from typing import NamedTuple

from speedsite.attempts.log.zones import Place
from speedsite.rules.cards import Pile
from speedsite.rules.table import Seat

ANYWHERE = -1
"""The target of a card that was only tapped."""


class Verb(StrEnum):
    # With cards, or at a place on the table.
    PLAY = "play"
    FILL = "fill"
    CHOOSE = "choose"
    CHECK = "check"
    DRAW = "draw"
    FLIP = "flip"
    # Help.
    HINT = "hint"
    UNDO = "undo"
    RESTART = "restart"
    REWIND = "rewind"
    REVEAL = "reveal"
    EXAMPLE = "example"
    # The course of a round.
    START = "start"
    TICK = "tick"
    PAUSE = "pause"
    RESUME = "resume"
    INVITE = "invite"
    GIVE_UP = "give-up"


class Away(StrEnum):
    """Why a round is waiting for a seat."""

    NOT_READY = "not-ready"
    ASKED = "asked"
    HIDDEN = "hidden"
    RELOADED = "reloaded"
    OFFLINE = "offline"
    COVERED = "covered"


class Action(NamedTuple):
    """One input from one seat."""

    seat: Seat
    verb: Verb
    cards: Pile = ()
    target: int = 0
    """The centre pile of a play, or the space of a fill."""
    choice: int | Place | None = None
    """The option chosen, or the place tapped."""
    seen: Pile = ()
    """The top cards of that pile that the player could still have been aiming at, latest first."""
    looked: int | None = None
    """How much of the log their screen had shown."""
    at: int = 0
    """Milliseconds on the game clock."""
    id: str = ""
    why: Away = Away.ASKED
    """For a pause."""
    lag: int = 0
    """The page's usual round trip to the server in milliseconds, if it knows."""
    took: int | None = None
    """Milliseconds from the paint of the table to this tap, if the page measured that."""
