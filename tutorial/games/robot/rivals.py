"""The robots who sit North: one for each fixed pace, and North itself for the rest."""

from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple
from uuid import UUID

from django.utils.translation import pgettext_lazy

from speedsite.languages.grammar import Noun, noun
from speedsite.web.http.release import release
from tutorial.games.models import PaceRecord
from tutorial.games.records.rounds import record_at
from tutorial.games.setup.pace import ROBOT_NAMES, Pace, seconds_text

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
    Pace.ONE: Rival("dozy", ROBOT_NAMES[Pace.ONE], "#d9ccff"),
    Pace.TWO: Rival("sprout", ROBOT_NAMES[Pace.TWO], "#b6f27d"),
    Pace.THREE: Rival("muffin", ROBOT_NAMES[Pace.THREE], "#ffe9c2"),
    Pace.FOUR: Rival("bubbles", ROBOT_NAMES[Pace.FOUR], "#8fe9ff"),
    Pace.FIVE: Rival("jingle", ROBOT_NAMES[Pace.FIVE], "#ffe27a"),
    Pace.SIX: Rival("skipper", ROBOT_NAMES[Pace.SIX], "#ffffff"),
    Pace.SEVEN: Rival("pounce", ROBOT_NAMES[Pace.SEVEN], "#c8f56a"),
    Pace.EIGHT: Rival("fizz", ROBOT_NAMES[Pace.EIGHT], "#f7b8ff"),
    Pace.NINE: Rival("comet", ROBOT_NAMES[Pace.NINE], "#8fd6ff"),
    Pace.TEN: Rival("volt", ROBOT_NAMES[Pace.TEN], "#ffe95e"),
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
