"""Endless puzzles: on the ladder, or on one theme at the ladder's level."""

from random import Random
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _

from puzzles.activity import Puzzle
from puzzles.generator import RECIPES, generate
from puzzles.ladder import RUNGS, level_of
from puzzles.positions import Position, from_query
from puzzles.record import Record
from puzzles.themes import Theme
from speedsite.attempts.models import Attempt, Result


class TrainingPuzzle(Puzzle):
    def __init__(self, position: Position, theme: Theme | None, rung: int) -> None:
        super().__init__(position)
        self.theme, self.rung = theme, rung
        self.key = f"{_kind(theme)}:{rung}:{position.query}"

    @property
    def title(self) -> str:
        return str(self.theme.label) if self.theme else _("Training")

    @property
    def subtitle(self) -> str:
        return _("Rung %(rung)d of %(top)d") % {"rung": self.rung, "top": len(RUNGS)}

    @property
    def url(self) -> str:
        return reverse("training", query={"theme": self.theme} if self.theme else None)

    @property
    def share_url(self) -> str:
        return super().url

    def onward(self, attempt: Attempt) -> tuple[str, str]:
        return _("Next puzzle"), self.link("", after=attempt.id.hex)


def current_puzzle(
    learner: UUID | None, theme: Theme | None, *, wanted: UUID | None, after: UUID | None
) -> TrainingPuzzle:
    """The puzzle in hand, or else a new one, which stays the same until it is begun."""
    latest = Attempt.objects.of(learner, _kind(theme)).order_by("started_at").last()
    own = Attempt.objects.filter(learner=learner, activity__startswith=_kind(theme))
    if wanted and (attempt := own.filter(id=wanted).first()):
        return load(attempt.activity.partition(":")[2])
    if latest and latest.id != after and latest.result != Result.WON:
        return load(latest.activity.partition(":")[2])
    rung = int(Record(learner).heights[-1])
    recipe = RECIPES[level_of(rung)] if theme else RUNGS[rung - 1]
    rng = Random(f"{learner} {latest.id if latest else after}")
    return TrainingPuzzle(generate(recipe, rng, theme), theme, rung)


def load(name: str) -> TrainingPuzzle:
    theme, rung, query = name.split(":")
    return TrainingPuzzle(from_query(query), Theme(theme) if theme != "ladder" else None, int(rung))


def _kind(theme: Theme | None) -> str:
    return f"training:{theme or 'ladder'}"
