"""Hints come in stages, which start again whenever the table changes."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from speedsite.attempts.contract.actions import Verb
from speedsite.attempts.contract.scene import Button
from speedsite.attempts.judging.stars import Worth
from speedsite.attempts.log.events import Hinted, SeatEvent
from speedsite.attempts.log.zones import Mark
from speedsite.attempts.models import Attempt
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


def latest_hint(attempt: Attempt, stages: Callable[[], Sequence[Hint]]) -> tuple[Hint | None, bool]:
    """The one to show, and whether there is another. None is worked out until one is asked for."""
    if not (stage := hint_stage(attempt)):
        return None, True
    hints = stages()
    # A stored stage may be past the last one that this table has.
    return hints[:stage][-1], stage < len(hints)


def hint_button(worth: Worth, *, has_more: bool) -> Button:
    # Translators: A button with little room. Sentences say “Tap Hint”.
    return Button(Verb.HINT, _("Hint"), cost=worth.cost_of_help * has_more)


def give_hint(attempt: Attempt, seat: Seat, stages: int) -> None:
    """The last stage is shown again for free."""
    stage = hint_stage(attempt)
    attempt.seats[seat].hints += stage < stages
    attempt.record(Hinted(seat, min(stage + 1, stages)))
