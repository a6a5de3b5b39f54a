"""A run's misses, played again as ordinary puzzles: with no clock, and with hints."""

from dataclasses import dataclass
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from puzzles.position.positions import Position
from puzzles.source import Source
from speedsite.attempts.models import Participant


def address_of_miss(attempt: UUID, number: int) -> str:
    return reverse("sprint-miss", args=[attempt, number])


@dataclass(frozen=True)
class MissSource(Source):
    attempt: UUID
    number: int
    follows_a_miss = True

    def __str__(self) -> str:
        return f"miss {self.attempt.hex} {self.number}"

    def subtitle(self, position: Position) -> str:
        # Translators: Which of the sprint's puzzles this is.
        return _("Number %(number)d of your sprint") % {"number": self.number}

    def url(self, position: Position) -> str:
        return address_of_miss(self.attempt, self.number)

    def share_url(self, position: Position) -> str:
        return super().url(position)

    def onward(self, participant: Participant) -> tuple[str, str]:
        return pgettext("button", "Next"), address_of_miss(self.attempt, self.number + 1)
