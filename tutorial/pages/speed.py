"""Whether a learner is getting faster: their latest rounds against the ones before."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from django.utils.translation import gettext as _

FEWEST_COMPARED, MOST_COMPARED = 3, 10
CHANGE = 1.1
"""A smaller change than this is put down to the deal."""


class Speed(NamedTuple):
    """In cards a minute."""

    now: int
    before: int | None

    @property
    def verdict(self) -> str:
        if self.before is None:
            return _("Play a few more rounds to see if you are getting faster.")
        if self.now > self.before * CHANGE:
            return _("You are getting faster!")
        if self.now * CHANGE < self.before:
            return _("Your latest rounds were slower.")
        return _("Your speed is steady.")


def speed_of(rounds: Sequence[int]) -> Speed | None:
    """From each round's cards a minute, oldest first."""
    if not rounds:
        return None
    count = min(len(rounds) // 2, MOST_COMPARED)
    if count < FEWEST_COMPARED:
        return Speed(round(median(rounds)), None)
    return Speed(round(median(rounds[-count:])), round(median(rounds[:-count])))
