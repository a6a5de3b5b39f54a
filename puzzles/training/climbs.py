"""Endless puzzles: on the ladder, or on one format or theme at the ladder's level."""

from dataclasses import dataclass
from random import Random
from uuid import UUID

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from puzzles.formats import CHAIN, FORMATS
from puzzles.making.generator import generate
from puzzles.models import Trained
from puzzles.position.positions import Position, from_query
from puzzles.position.themes import Theme
from puzzles.source import KIND, Source
from puzzles.training.ladder import RUNGS, Height, level_of
from speedsite.attempts.models import FirstTry, Participant, Standing
from speedsite.attempts.seats.standings import standing_of


@dataclass(frozen=True)
class TrainingSource(Source):
    focus: str
    """A format or a theme. Blank on the ladder."""
    rung: int

    def __str__(self) -> str:
        return f"training {self.rung} {self.focus}".strip()

    def title(self, position: Position) -> str:
        if self.focus in FORMATS:
            return str(FORMATS[self.focus].name)
        return str(Theme(self.focus).label) if self.focus else _("Training")

    def subtitle(self, position: Position) -> str:
        # Translators: How hard the training puzzles are now.
        return _("Level %(level)d of %(levels)d") % {"level": self.rung, "levels": len(RUNGS)}

    def url(self, position: Position) -> str:
        return self._address()

    def share_url(self, position: Position) -> str:
        return Source().url(position)

    def onward(self, participant: Participant) -> tuple[str, str]:
        return _("Next puzzle"), self._address(after=participant.attempt_id.hex)

    def save_records(self, participant: Participant) -> None:
        if not (learner := participant.learner_id):
            return
        begun = {"theme": self.focus, "rung": self.rung, "begun_at": participant.begun_at}
        row, _is_new = Trained.objects.get_or_create(
            begun, learner_id=learner, position=participant.subject
        )
        if participant.first_try and not self.focus and row.step is None:
            is_clean = standing_of(participant).first_try == FirstTry.CLEAN
            row.step, row.has_fallen = height_of(learner).after(solved=is_clean)
            row.save()

    def _address(self, **query: str) -> str:
        name = "theme" if self.focus in Theme.values else "format"
        return reverse("training", query={name: self.focus, **query} if self.focus else query)


def climbs_of(learner: UUID | None) -> QuerySet[Trained]:
    """The ladder's results, newest first."""
    return _begun(learner, "").exclude(step=None)


def height_of(learner: UUID | None) -> Height:
    return Height(*climbs_of(learner).values_list("step", "has_fallen").first() or ())


def in_hand(
    learner: UUID | None, focus: str, after: UUID | None
) -> tuple[Position, TrainingSource]:
    """The puzzle in mid-try, or else one never met, which stays the same until it is begun."""
    met, latest = Standing.objects.of(learner, KIND), _begun(learner, focus).first()
    if latest and met.filter(subject=latest.position, latest__result="").exists():
        return from_query(latest.position), TrainingSource(focus, latest.rung)
    rung = height_of(learner).rung
    recipe = FORMATS.get(focus, CHAIN).recipe(level_of(rung)) if focus else RUNGS[rung - 1]
    theme = Theme(focus) if focus and focus not in FORMATS else None
    rng = Random(f"{learner} {focus} {latest.position if latest else after}")
    while True:
        position = generate(recipe, rng, theme)
        if not met.filter(subject=position.query).exists():
            return position, TrainingSource(focus, rung)


def _begun(learner: UUID | None, focus: str) -> QuerySet[Trained]:
    if learner is None:
        return Trained.objects.none()
    return Trained.objects.filter(learner=learner, theme=focus).order_by("-id")
