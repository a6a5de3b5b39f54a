from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import gettext as _

from speedsite.attempts.activity import Action
from speedsite.attempts.models import Attempt, Result
from speedsite.attempts.scene import Notice, Scene, Wheel
from speedsite.board.places import zones_of
from speedsite.rules.table import Table
from tutorial.lessons.kinds.step import Hint, Step, Text


class Option(NamedTuple):
    label: Text
    why_not: Text | None = None
    """Left out for the right answer."""
    wheel: Wheel | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class QuestionStep(Step):
    """Choose an answer about the table."""

    options: Sequence[Option] | Callable[[Table], Sequence[Option]]

    mode = "look"

    def act(self, attempt: Attempt, action: Action) -> Result | None:
        option = self._options(attempt).get(action.choice)
        if option and option.why_not:
            self.mark_wrong(attempt, action.choice)
        return Result.WON if option and not option.why_not else None

    def scene(self, attempt: Attempt) -> Scene:
        scene = super().scene(attempt)
        scene.choices = [str(option.label) for option in self._options(attempt).values()]
        return scene

    def correction(self, attempt: Attempt, answer: str) -> Notice:
        option = self._options(attempt).get(answer, Option("", self.hint))
        return Notice(str(option.why_not), "bad", option.wheel)

    def later_hints(self, attempt: Attempt) -> list[Hint]:
        right = self._options(attempt)[self.answer(attempt).choice]
        return [(_("The answer is “%s”.") % right.label, ())]

    def answer(self, attempt: Attempt) -> Action:
        right = (index for index, option in self._options(attempt).items() if not option.why_not)
        return Action("choose", choice=next(right))

    def _options(self, attempt: Attempt) -> dict[str, Option]:
        options = self.options(attempt.start) if callable(self.options) else self.options
        return {str(index): option for index, option in enumerate(options)}


@dataclass(frozen=True, kw_only=True, eq=False)
class PointStep(Step):
    """Answer by tapping the table. A place goes by its top card, its own name or its zone's."""

    right: str
    why_not: Mapping[str, Text] = field(default_factory=dict)

    mode = "point"

    def act(self, attempt: Attempt, action: Action) -> Result | None:
        names = names_of_places(attempt.table).get(action.choice, ())
        if self.right in names:
            return Result.WON
        if names:
            self.mark_wrong(attempt, action.choice)
        return None

    def scene(self, attempt: Attempt) -> Scene:
        scene = super().scene(attempt)
        scene.glow = [self.right] if attempt.result else []
        return scene

    def correction(self, attempt: Attempt, answer: str) -> Notice:
        names = names_of_places(attempt.table)[answer]
        reason = next((self.why_not[name] for name in names if name in self.why_not), None)
        return Notice(str(reason or _("Not that one. %s") % self.hint), "bad")

    def later_hints(self, attempt: Attempt) -> list[Hint]:
        return [(_("Tap the one that is lit up."), (self.right,))]

    def answer(self, attempt: Attempt) -> Action:
        places = names_of_places(attempt.table)
        return Action("choose", choice=next(one for one in places if self.right in places[one]))


def names_of_places(table: Table) -> dict[str, tuple[str, ...]]:
    return {
        f"{zone}-{index}": (*pile[:1], f"{zone}-{index}", zone)
        for zone, piles in zones_of(table).items()
        for index, pile in enumerate(piles)
    }
