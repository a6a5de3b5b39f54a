"""A puzzle that training offered."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from puzzles.formats import FORMATS, format_of
from puzzles.position.positions import Position
from puzzles.position.themes import Theme
from puzzles.source import Source
from puzzles.training.counting import Stake, count_try
from puzzles.training.ratings import trained_by
from speedsite.attempts.models import FirstTry, Participant


@dataclass(frozen=True)
class TrainingSource(Source):
    focus: str
    """A format or a theme. Blank for all of them."""
    stake: Stake | None = None
    rung: int = 0
    """Only in the keys that releases 0.1 and 0.2 stored."""

    def __str__(self) -> str:
        words = ("rated", *self.stake) if self.stake else ("training", self.rung)
        return " ".join(map(str, (*words, self.focus))).strip()

    def title(self, position: Position) -> str:
        if self.focus in FORMATS:
            return str(FORMATS[self.focus].name)
        return str(Theme(self.focus).label) if self.focus else _("Training")

    def subtitle(self, position: Position) -> str:
        level = super().subtitle(position)
        return level if self.focus else f"{format_of(position).name} · {level}"

    def url(self, position: Position) -> str:
        return self._address()

    def share_url(self, position: Position) -> str:
        return Source().url(position)

    def onward(self, participant: Participant) -> tuple[str, str]:
        return _("Next puzzle"), self._address(after=participant.attempt_id.hex)

    def praise(self, participant: Participant) -> list[str]:
        if participant.first_try != FirstTry.CLEAN:
            return []
        rows = trained_by(participant.learner_id).filter(position=participant.subject).order_by()
        return [
            # Translators: The gain is a number of rating points.
            _("Your puzzle rating rose by %(gain)d.") % {"gain": gain}
            for gain, when in rows.values_list("gain", "changed_at")
            # A second tab's solve comes after the one that was counted.
            if gain and participant.first_try_at and participant.first_try_at <= when
        ]

    def save_records(self, participant: Participant) -> None:
        count_try(participant, self.focus, self.stake)

    def _address(self, **query: str) -> str:
        name = "theme" if self.focus in Theme.values else "format"
        return reverse("training", query={name: self.focus, **query} if self.focus else query)
