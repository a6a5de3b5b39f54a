from collections.abc import Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from speedsite.attempts.contract.actions import Action
from speedsite.attempts.contract.scene import Mode, Notice, Scene
from speedsite.attempts.judging.hints import Hint
from speedsite.attempts.log.events import Answered, Change
from speedsite.attempts.log.zones import Mark, Place, marks_of, places_of, read_mark
from speedsite.attempts.models import Attempt, Result
from speedsite.rules.table import Seat, Table
from tutorial.lessons.kinds.step import Step, Text, judge


@dataclass(frozen=True, kw_only=True, eq=False)
class PointStep(Step):
    """Answer by tapping the table. A place goes by its top card, its own name or its zone's."""

    right: str
    why_not: Mapping[str, Text] = field(default_factory=dict)

    mode = Mode.POINT

    def act(self, attempt: Attempt, action: Action) -> Result | None:
        if not (place := place_tapped(attempt.table, action)):
            return None
        is_right = read_mark(self.right) in marks_at(attempt.table, action.seat, place)
        return judge(attempt, Answered(action.seat, place, None if is_right else self.mistake))

    def scene(self, attempt: Attempt, seat: Seat) -> Scene:
        scene = super().scene(attempt, seat)
        scene.glow = [read_mark(self.right)] if attempt.finished_at else []
        return scene

    def remark(self, attempt: Attempt, change: Change) -> Notice | None:
        table, event = change.before, change.event
        match event:
            case Answered(mistake=None):
                return Notice(_("That is the right one."), "good")
            case Answered(seat, Place() as place):
                reasons = {read_mark(name): why for name, why in self.why_not.items()}
                given = (reasons[mark] for mark in marks_at(table, seat, place) if mark in reasons)
                otherwise = " ".join((_("Not that one."), str(self.hint)))
                return Notice(str(next(given, otherwise)), "bad")
        return None

    def taps(self, attempt: Attempt, seat: Seat) -> list[str]:
        places = places_of(attempt.table, seat).items()
        return [str(one) for one, pile in places if read_mark(self.right) in marks_of(one, pile)]

    def later_hints(self, attempt: Attempt, seat: Seat) -> list[Hint]:
        return [Hint(_("Tap the one that is lit up."), [read_mark(self.right)])]


def place_tapped(table: Table, action: Action) -> Place | None:
    place = action.choice
    return place if isinstance(place, Place) and place in places_of(table, action.seat) else None


def marks_at(table: Table, seat: Seat, place: Place) -> tuple[Mark, ...]:
    return marks_of(place, places_of(table, seat)[place])
