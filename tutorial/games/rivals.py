"""The robots who sit North: one for each fixed pace, and North itself for the rest."""

from typing import TYPE_CHECKING, NamedTuple
from uuid import UUID

from django.utils.translation import gettext_lazy

from tutorial.games.models import PaceRecord
from tutorial.games.pace import Pace, seconds_text
from tutorial.games.record import record_at

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Rival(NamedTuple):
    drawing: str
    """Its id in robots.svg."""
    name: "StrOrPromise"
    glow: str
    """The colour of its eyes."""


class Trophy(NamedTuple):
    pace: Pace
    rival: Rival
    is_won: bool

    @property
    def seconds(self) -> str:
        return seconds_text(int(self.pace))


NORTH_ITSELF = Rival("north", gettext_lazy("North"), "#7df0d0")
RIVALS = {
    Pace.ONE: Rival("dozy", gettext_lazy("Dozy"), "#d9ccff"),
    Pace.TWO: Rival("sprout", gettext_lazy("Sprout"), "#b6f27d"),
    Pace.THREE: Rival("muffin", gettext_lazy("Muffin"), "#ffe9c2"),
    Pace.FOUR: Rival("bubbles", gettext_lazy("Bubbles"), "#8fe9ff"),
    Pace.FIVE: Rival("jingle", gettext_lazy("Jingle"), "#ffe27a"),
    Pace.SIX: Rival("skipper", gettext_lazy("Skipper"), "#ffffff"),
    Pace.SEVEN: Rival("pounce", gettext_lazy("Pounce"), "#c8f56a"),
    Pace.EIGHT: Rival("fizz", gettext_lazy("Fizz"), "#f7b8ff"),
    Pace.NINE: Rival("comet", gettext_lazy("Comet"), "#8fd6ff"),
    Pace.TEN: Rival("volt", gettext_lazy("Volt"), "#ffe95e"),
}


def rival_at(pace: Pace) -> Rival:
    return RIVALS.get(pace, NORTH_ITSELF)


def is_unbeaten(learner: UUID | None, pace: Pace) -> bool:
    """Whether a win now would earn a trophy. In an embed there is nobody to keep one."""
    if learner is None or pace not in RIVALS:
        return False
    record = record_at(learner, pace)
    return not (record and record.wins)


def trophies(learner: UUID | None) -> list[Trophy]:
    """One for each rival. Any round won at its pace earns it."""
    records = PaceRecord.objects.filter(learner=learner, wins__gt=0)
    beaten = set(records.values_list("pace", flat=True))
    return [Trophy(pace, rival, pace in beaten) for pace, rival in RIVALS.items()]
