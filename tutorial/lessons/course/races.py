"""Short rounds between the lessons, each with only the rules that have been taught by then."""

from django.utils.translation import gettext_lazy as _

from speedsite.rules.notation import position
from tutorial.lessons.kinds.race import RaceStep
from tutorial.lessons.kinds.step import Lesson
from tutorial.lessons.tables import short_deal

NUMBER_RACE = Lesson(
    "number-race",
    _("Number race"),
    _("Five cards against North"),
    "8H 9S",
    (
        RaceStep(
            slug="race",
            title=_("Race with five cards"),
            table=position("8S 3D 5H 9H 4C", "3S 7D", north="4D 8C 3H 4H 8H", started=False),
            prompt=_("Five cards each! Play them all before North does."),
            lights_fits=True,
            praise=_("All five, and North was too slow!"),
        ),
    ),
)

ROYAL_RACE = Lesson(
    "royal-race",
    # Translators: A race with jacks, queens and kings.
    _("Royal race"),
    _("Race with picture cards and the ace"),
    "KD AS",
    (
        RaceStep(
            slug="race",
            title=_("Race with picture cards"),
            table=position("JH AS KD 2C JS", "JD QC", north="QH TS JC QD QS", started=False),
            # Translators: The cards show J, Q, K and A. Add those letters if your names begin
            # otherwise.
            prompt=_("Race with picture cards! Remember: 10, jack, queen, king, ace, 2."),
            praise=_("You beat North, picture cards and all!"),
        ),
    ),
)

FLIP_RACE = Lesson(
    "flip-race",
    # Translators: A race in which the side piles are flipped.
    _("Flip race"),
    _("Eight cards, with a draw pile and flips"),
    "?? 8D",
    (
        RaceStep(
            slug="race",
            title=_("Race with eight cards"),
            table=short_deal(draw=3),
            prompt=_("Eight cards each. We refill your hand. When you are both stuck, flip!"),
            praise=_("You beat North, with a draw pile to get through!"),
        ),
    ),
)

BIG_RACE = Lesson(
    "big-race",
    _("Big race"),
    _("Twelve cards, and a quicker North"),
    "TC JH",
    (
        RaceStep(
            slug="race",
            title=_("Race with twelve cards"),
            table=short_deal(draw=7),
            prompt=_("Twelve cards each. Watch both piles, and look for chains!"),
            pace=2,
            praise=_("You won! A full round is just the same, with 20 cards each."),
        ),
    ),
)
