from django.utils.translation import gettext_lazy as _

from speedsite.attempts.log.mistakes import Mistake
from tutorial.lessons.goals import any_move
from tutorial.lessons.kinds.deal import DealStep
from tutorial.lessons.kinds.play import PlayStep
from tutorial.lessons.kinds.question import Option, QuestionStep
from tutorial.lessons.kinds.step import Lesson
from tutorial.lessons.tables import mid_game

_DEALT = mid_game("5C 9D KS 3H JD", "4S TH", draws=(15, 15), started=False)

LAY_OUT = DealStep(
    slug="lay-out",
    title=_("Lay out the cards"),
    teaches=(Mistake.DEAL,),
    prompt=_("Deal all 52 cards."),
    demo=True,
    mistake=Mistake.DEAL,
    praise=_("That is the whole deal. North picked up 5 cards too."),
    hint=_("Tap a place that is lit up."),
)

THE_DEAL = Lesson(
    "the-deal",
    # Translators: Dealing out the cards.
    _("The deal"),
    _("Lay out 52 real cards, then flip and go"),
    "?? ??",
    (
        LAY_OUT,
        QuestionStep(
            slug="how-many",
            title=_("20 cards each"),
            table=_DEALT,
            prompt=_("Count your hand and your draw pile. How many cards must you get rid of?"),
            options=(
                Option("5", _("5 are in your hand. Add the 15 in your draw pile.")),
                Option("15", _("15 are in your draw pile. Add the 5 in your hand.")),
                Option("20"),
            ),
            guide="hand draw",
            mistake=Mistake.DEAL,
            praise=_("20 each: 5 in your hand and 15 waiting."),
            hint=_("What is 5 and 15 together?"),
        ),
        QuestionStep(
            slug="speed-or-spit",
            title=_("Speed or Spit"),
            table=_DEALT,
            prompt=_(
                "In Speed you hold a hand. In Spit your cards lie in face-up piles. Which is this?"
            ),
            options=(
                # Translators: The name of the game.
                Option(_("Speed")),
                Option(
                    _("Spit"), _("In Spit you could see North's cards. Here North holds a hand.")
                ),
            ),
            mistake=Mistake.VARIANT,
            praise=_("Speed! Some families swap the names, so look for the hand."),
            hint=_("Can you see North's cards?"),
        ),
        PlayStep(
            slug="flip-and-go",
            title=_("Flip and go"),
            table=_DEALT,
            prompt=_(
                "To start, both players turn up a centre card together. Tap one, or tap Flip!"
            ),
            goal=any_move,
            can_flip=True,
            guide="centre",
            praise=_("And go! The race starts as soon as the cards are up."),
            hint=_("Tap one of the two cards that are lit up."),
        ),
    ),
)
