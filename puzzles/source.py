"""Where a position was offered. It changes the words around a puzzle, never the standing."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from puzzles.formats import format_of
from puzzles.position.positions import Position
from speedsite.attempts.contract.scene import Anchor
from speedsite.attempts.models import Participant

KIND = "puzzle"


class Source:
    """A position at its own address."""

    follows_a_miss = False

    def __str__(self) -> str:
        """Its part of the attempt's key."""
        return ""

    def title(self, position: Position) -> str:
        return format_of(position).title(position)

    def subtitle(self, position: Position) -> str:
        level = format_of(position).level_of(position)
        return str(level.label) if level else pgettext("puzzle level", "Warm-up")

    def url(self, position: Position) -> str:
        return f"{reverse('position')}?{position.query}"

    def share_url(self, position: Position) -> str:
        return self.url(position)

    def onward(self, participant: Participant) -> tuple[str, str]:
        return _("More puzzles"), reverse("puzzles")

    def links_when_solved(self, participant: Participant) -> list[Anchor]:
        return []

    def praise(self, participant: Participant) -> list[str]:
        """Lines for the banner over a solve."""
        return []

    def save_records(self, participant: Participant) -> None:
        """Write this source's own records."""
