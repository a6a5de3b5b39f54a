from django.utils.translation import gettext_lazy as _

from speedsite.attempts.log.mistakes import Mistake
from tutorial.lessons.goals import any_move, both, no_gaps, play_count
from tutorial.lessons.kinds.play import PlayStep
from tutorial.lessons.kinds.question import Option, QuestionStep
from tutorial.lessons.kinds.step import Lesson
from tutorial.lessons.tables import OWN_DRAWS, mid_game

AT_ONCE = PlayStep(
    slug="at-once",
    title=_("Refill at once"),
    table=mid_game("6S KD 2H TC 2C", "5D 8S", draw="4C", rules=OWN_DRAWS),
    prompt=_("Play a card. Then tap your draw pile right away, to get back to five."),
    goal=both(play_count(1), no_gaps),
    then={any_move: _("Now tap your draw pile, to get back to five.")},
    praise=_("Play, draw, play, draw. More cards give you more chances."),
    hint=_("First find a card that fits. Then fill the gap."),
)

REFILL = Lesson(
    "refill",
    # Translators: Filling the hand up to five cards again.
    _("Back to five"),
    _("Keep your hand full"),
    "?? 5H",
    (
        PlayStep(
            slug="draw",
            title=_("Draw up to five"),
            teaches=(Mistake.NO_REFILL,),
            table=mid_game("4H / / JS / / 9C", "7D 2S", draw="KH 5C", rules=OWN_DRAWS),
            prompt=_(
                "Keep five cards in your hand. You have three. Tap your draw pile to fill up."
            ),
            goal=no_gaps,
            then={any_move: _("Now you have four cards. Draw one more.")},
            guide="draw",
            demo=True,
            praise=_("Five again!"),
            hint=_("Each tap on the draw pile gives you one card."),
        ),
        QuestionStep(
            slug="never-six",
            title=_("Never six"),
            teaches=(Mistake.HAND_FULL,),
            table=mid_game("4H KH JS 5C 9C", "7D 2S"),
            prompt=_("You have five cards and none of them fits. May you draw one more?"),
            options=(
                Option(_("Yes"), _("That would make six. Five is the most you may hold.")),
                Option(_("No")),
            ),
            mistake=Mistake.HAND_FULL,
            praise=_("Never more than five. Wait for the centre to change."),
            hint=_("How many cards would you have then?"),
        ),
        AT_ONCE,
        PlayStep(
            slug="pile-gone",
            title=_("Draw pile gone"),
            table=mid_game("9D / / 3C / QS /", "TS 6H", draws=(0, 4)),
            prompt=_("Your draw pile is gone. Just play on with the cards in your hand."),
            praise=_(
                "Nearly out! We often refill your hand for you. When we do not, tap your draw pile."
            ),
            hint=_("What is next to 10?"),
        ),
    ),
)
