from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, ClassVar

from speedsite.attempts.activity import Action
from speedsite.attempts.events import Kind
from speedsite.attempts.mistakes import Mistake
from speedsite.attempts.models import Attempt, Result
from speedsite.attempts.scene import Mode, Notice, Scene
from speedsite.rules.table import Table

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    Text = StrOrPromise
else:
    Text = str

Hint = tuple[str, tuple[str, ...]]
"""Words, and what to light up on the table."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Step(ABC):
    slug: str
    title: Text
    """A few words, for a teacher's lists."""
    table: Table | Callable[[Random], Table]
    prompt: Text
    praise: Text
    hint: Text
    """The first stage. Each kind of step works out the later ones."""
    guide: str = ""
    """Cards, zones or places lit up until the first move."""
    mistake: Mistake = Mistake.MISSED_FIT
    """What a wrong answer or a dead end here says about the learner."""
    shows_north: bool = False

    mode: ClassVar[Mode]

    @abstractmethod
    def act(self, attempt: Attempt, action: Action) -> Result | None:
        """Judge the action; a result ends the try."""

    @abstractmethod
    def later_hints(self, attempt: Attempt) -> list[Hint]: ...

    @abstractmethod
    def answer(self, attempt: Attempt) -> Action:
        """A right next action, from where the learner stands."""

    def scene(self, attempt: Attempt) -> Scene:
        return Scene(str(self.prompt), mode=self.mode)

    @abstractmethod
    def correction(self, attempt: Attempt, answer: str) -> Notice:
        """Why this logged answer was wrong. Refused moves are explained by the board instead."""

    def mark_wrong(self, attempt: Attempt, answer: str, slip: Mistake | None = None) -> None:
        """The same wrong answer twice running is one mistake."""
        slip = slip or self.mistake
        if not attempt.ends_with(Kind.WRONG, slip, answer):
            attempt.slip(slip)
        attempt.record(Kind.WRONG, slip, answer)


@dataclass(frozen=True, eq=False)
class Lesson:
    slug: str
    title: Text
    summary: Text
    cover: str
    """The two cards that picture it in a list."""
    steps: tuple[Step, ...]
