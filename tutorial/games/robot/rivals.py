"""The robots who sit North: one for each fixed pace, and North itself for the rest."""

from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple
from uuid import UUID

from django.utils.translation import pgettext_lazy

from speedsite.languages.grammar import Noun, noun
from speedsite.web.http.release import release
from tutorial.games.models import PaceRecord
from tutorial.games.records.rounds import record_at
from tutorial.games.setup.pace import Pace, seconds_text

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Rival(NamedTuple):
    drawing: str
    """Its id in robots.svg."""
    message: "StrOrPromise"
    glow: str
    """The colour of its eyes."""

    @property
    def name(self) -> Noun:
        return noun(str(self.message))

    @property
    def art(self) -> str:
        """The address of the drawings with no other robot among them."""
        return f"/art/{release()}/{self.drawing}.svg"


class Trophy(NamedTuple):
    pace: Pace
    rival: Rival
    is_won: bool

    @property
    def seconds(self) -> str:
        return seconds_text(int(self.pace))


NORTH_ITSELF = Rival("north", pgettext_lazy("noun: player", "North"), "#7df0d0")
RIVALS = {
    # Translators: A robot's short, friendly name: sleepy, and the slowest.
    Pace.ONE: Rival("dozy", pgettext_lazy("noun: player", "Dozy"), "#d9ccff"),
    # Translators: A robot's short, friendly name: a little plant.
    Pace.TWO: Rival("sprout", pgettext_lazy("noun: player", "Sprout"), "#b6f27d"),
    # Translators: A robot's short, friendly name: a small cake.
    Pace.THREE: Rival("muffin", pgettext_lazy("noun: player", "Muffin"), "#ffe9c2"),
    # Translators: A robot's short, friendly name: soap bubbles.
    Pace.FOUR: Rival("bubbles", pgettext_lazy("noun: player", "Bubbles"), "#8fe9ff"),
    # Translators: A robot's short, friendly name: a little bell.
    Pace.FIVE: Rival("jingle", pgettext_lazy("noun: player", "Jingle"), "#ffe27a"),
    # Translators: A robot's short, friendly name: a ship's captain.
    Pace.SIX: Rival("skipper", pgettext_lazy("noun: player", "Skipper"), "#ffffff"),
    # Translators: A robot's short, friendly name: a leaping cat.
    Pace.SEVEN: Rival("pounce", pgettext_lazy("noun: player", "Pounce"), "#c8f56a"),
    # Translators: A robot's short, friendly name: a fizzy drink.
    Pace.EIGHT: Rival("fizz", pgettext_lazy("noun: player", "Fizz"), "#f7b8ff"),
    # Translators: A robot's short, friendly name: a shooting star.
    Pace.NINE: Rival("comet", pgettext_lazy("noun: player", "Comet"), "#8fd6ff"),
    # Translators: A robot's short, friendly name: lightning, and the fastest.
    Pace.TEN: Rival("volt", pgettext_lazy("noun: player", "Volt"), "#ffe95e"),
}


def rival_at(pace: Pace) -> Rival:
    return RIVALS.get(pace, NORTH_ITSELF)


def pace_after(pace: Pace) -> Pace | None:
    """The next rival's, if this is one and there is a quicker."""
    return dict(pairwise(RIVALS)).get(pace)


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
