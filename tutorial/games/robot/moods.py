"""How the robot takes what has just happened."""

from enum import StrEnum
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from speedsite.attempts.log.events import LostRace, Moved
from speedsite.attempts.models import Attempt
from speedsite.rules.moves import Play
from speedsite.rules.outcome import outcome
from speedsite.rules.table import Seat
from tutorial.games.readings import chain_so_far
from tutorial.games.records.bests import in_seconds
from tutorial.games.state import NorthState, RoundState

NOTABLE_CHAIN = 3


class Look(StrEnum):
    """Each is an id in robots.svg."""

    CALM = "calm"
    AMAZED = "amazed"
    STARTLED = "startled"
    WINKING = "winking"
    JOYFUL = "joyful"
    PROUD = "proud"


class Mood(NamedTuple):
    look: Look = Look.CALM
    says: str = ""


def mood_of(attempt: Attempt, state: RoundState, learner: Seat) -> Mood:
    if state.best_ms and not attempt.table.started:
        # Translators: The robot says this in a small bubble. "s" is seconds.
        return Mood(says=_("Your best: %(time)s s") % {"time": in_seconds(state.best_ms)})
    if ended := outcome(attempt.table):
        return {
            # Translators: The robot says this in a small bubble.
            learner: Mood(Look.PROUD, _("Well played!")),
            # Translators: The robot says this in a small bubble.
            learner.other: Mood(Look.JOYFUL, _("Good game!")),
            # Translators: The robot says this in a small bubble.
            None: Mood(Look.AMAZED, _("What a close one!")),
        }[ended.winner]
    if isinstance(attempt.last_event, LostRace):
        # Translators: The robot says this in a small bubble.
        return Mood(Look.WINKING, _("That was close!"))
    if (chain := chain_so_far(attempt, learner)) >= NOTABLE_CHAIN:
        # Translators: The robot says this in a small bubble. It counts cards.
        wow = ngettext("Wow, %(count)d in a row!", "Wow, %(count)d in a row!", chain)
        return Mood(Look.AMAZED, wow % {"count": chain})
    if _has_lost_a_race(attempt, state.north, learner):
        # Translators: The robot says this in a small bubble.
        return Mood(Look.STARTLED, _("You beat me to it!"))
    return Mood()


def _has_lost_a_race(attempt: Attempt, mind: NorthState, learner: Seat) -> bool:
    """Whether the learner has just covered the card that the robot was reaching for."""
    match attempt.last_event:
        case Moved(Play(seat, _card, pile)) if seat is learner:
            return mind.saw in attempt.table.centre[pile][1:2]
    return False
