"""Hints come in stages, which start again whenever the table changes."""

from collections.abc import Callable, Collection, Sized
from typing import NamedTuple

from django.utils.translation import gettext as _

from speedsite.attempts.actions import Verb
from speedsite.attempts.events import Hinted, SeatEvent
from speedsite.attempts.models import Attempt
from speedsite.attempts.scene import Button
from speedsite.attempts.stars import Worth
from speedsite.attempts.zones import Mark
from speedsite.rules.table import Seat

_LOOK_BACK = 20


class Hint(NamedTuple):
    words: str
    lit: Collection[Mark] = ()


def hint_stage(attempt: Attempt) -> int:
    """How many stages have been given for the table as it stands."""
    for event in attempt.latest(_LOOK_BACK):
        if isinstance(event, Hinted):
            return event.stage
        if not isinstance(event, SeatEvent):
            break
    return 0


def hint_button(attempt: Attempt, stages: Callable[[], Sized], worth: Worth) -> Button:
    """There is always a first stage, so the others are worked out only once it has been given."""
    stage = hint_stage(attempt)
    has_more = not stage or stage < len(stages())
    # Translators: A button with little room. Sentences say “Tap Hint”.
    return Button(Verb.HINT, _("Hint"), cost=worth.cost_of_help * has_more)


def give_hint(attempt: Attempt, seat: Seat, stages: int) -> None:
    """The last stage is shown again for free."""
    stage = hint_stage(attempt)
    attempt.seats[seat].hints += stage < stages
    attempt.record(Hinted(seat, min(stage + 1, stages)))
