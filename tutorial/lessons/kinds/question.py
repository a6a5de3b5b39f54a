from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from speedsite.attempts.actions import Action
from speedsite.attempts.events import Answered, Change
from speedsite.attempts.hints import Hint
from speedsite.attempts.models import Attempt, Result
from speedsite.attempts.scene import Mode, Notice, Scene, Wheel
from speedsite.rules.table import Seat, Table
from tutorial.lessons.kinds.step import Step, Text, judge


class Option(NamedTuple):
    label: Text
    why_not: Text | None = None
    """Left out for the right answer."""
    wheel: Wheel | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class QuestionStep(Step):
    """Choose an answer about the table."""

    options: Sequence[Option] | Callable[[Table], Sequence[Option]]

    mode = Mode.LOOK
    stray_tap = gettext_lazy("These cards are just to look at. Tap one of the answers.")

    def act(self, attempt: Attempt, action: Action) -> Result | None:
        options, index = self._options(attempt.table), action.choice
        if not isinstance(index, int) or index >= len(options):
            return None
        mistake = self.mistake if options[index].why_not else None
        return judge(attempt, Answered(action.seat, index, mistake))

    def scene(self, attempt: Attempt, seat: Seat) -> Scene:
        scene = super().scene(attempt, seat)
        scene.choices = [str(option.label) for option in self._options(attempt.table)]
        return scene

    def remark(self, attempt: Attempt, change: Change) -> Notice | None:
        match change.event:
            case Answered(answer=int() as index):
                label, why_not, wheel = self._options(change.before)[index]
                if why_not:
                    return Notice(str(why_not), "bad", wheel)
                return Notice(_("“%s” is right.") % label, "good")
        return None

    def later_hints(self, attempt: Attempt, seat: Seat) -> list[Hint]:
        right = next(option for option in self._options(attempt.table) if not option.why_not)
        return [Hint(_("The answer is “%s”.") % right.label)]

    def _options(self, table: Table) -> Sequence[Option]:
        return self.options(table) if callable(self.options) else self.options
