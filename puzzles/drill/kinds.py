"""Which drill it is: as an address, and as an attempt's key."""

from enum import StrEnum

from django.urls import reverse
from django.utils.translation import gettext as _

from speedsite.attempts.keys import ActivityKey
from speedsite.web.guards.refusals import RefusedError

KIND = "drill"


class DrillKind(StrEnum):
    MINUTE = "minute"
    NEXT_CARD = "next-card"
    UNTIMED = "untimed"

    @property
    def is_timed(self) -> bool:
        return self is not DrillKind.UNTIMED

    @property
    def key(self) -> ActivityKey:
        return ActivityKey(KIND, self.value, "")

    @property
    def url(self) -> str:
        return reverse("drill", query={} if self is DrillKind.MINUTE else {"kind": self.value})

    @property
    def label(self) -> str:
        match self:
            case DrillKind.MINUTE:
                return _("One minute")
            case DrillKind.NEXT_CARD:
                # Translators: A drill in which two cards are played in a row.
                return _("Next card")
            case DrillKind.UNTIMED:
                return _("No clock")


def read_kind(typed: str) -> DrillKind:
    try:
        return DrillKind(typed.strip().lower() or DrillKind.MINUTE)
    except ValueError:
        # Translators: "kind", "next-card" and "untimed" are typed in an address, so they stay in
        # English.
        raise RefusedError(400, _("“kind” must be next-card or untimed, or left out.")) from None
