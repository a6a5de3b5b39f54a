from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from speedsite.attempts.contract.actions import Action
from speedsite.attempts.contract.scene import Mode, Notice, Scene, Wheel
from speedsite.attempts.judging.hints import Hint
from speedsite.attempts.log.events import Answered, Change
from speedsite.attempts.models import Attempt, Result
from speedsite.board.nouns import rank_name
from speedsite.languages.grammar import fill
from speedsite.rules.cards import Card
from speedsite.rules.table import Seat, Table
from tutorial.lessons.kinds.step import Step, Text, judge


class Option(NamedTuple):
    label: Text
    """An answer that is a `Card` is shown as one."""
    why_not: Text | None = None
    """Left out for the right answer."""
    wheel: Wheel | None = None

    @property
    def facts(self) -> dict[str, str]:
        label = self.label
        return {"answer": rank_name(label.rank) if isinstance(label, Card) else str(label)}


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
        labels = (option.label for option in self._options(attempt.table))
        scene.choices = [label if isinstance(label, Card) else str(label) for label in labels]
        return scene

    def remark(self, attempt: Attempt, change: Change) -> Notice | None:
        match change.event:
            case Answered(answer=int() as index):
                option = self._options(change.before)[index]
                if option.why_not:
                    return Notice(str(option.why_not), "bad", option.wheel)
                # Translators: The words on an answer's button. Keep .Plain, which gives a capital.
                return Notice(fill(_("“%(answer.Plain)s” is right."), option.facts), "good")
        return None

    def later_hints(self, attempt: Attempt, seat: Seat) -> list[Hint]:
        right = next(option for option in self._options(attempt.table) if not option.why_not)
        # Translators: The words on an answer's button. Keep .Plain, which gives a capital.
        return [Hint(fill(_("The answer is “%(answer.Plain)s”."), right.facts))]

    def taps(self, attempt: Attempt, seat: Seat) -> list[str]:
        options = enumerate(self._options(attempt.table))
        return [f"choice-{number}" for number, option in options if not option.why_not]

    def _options(self, table: Table) -> Sequence[Option]:
        return self.options(table) if callable(self.options) else self.options
