from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from speedsite.attempts.log.mistakes import Mistake
from speedsite.rules.layouts import BIG_SIDES, FOUR_STACKS, Rules
from tutorial.lessons.goals import any_move
from tutorial.lessons.kinds.pick import PickStep
from tutorial.lessons.kinds.play import NEW_CARDS, PlayStep
from tutorial.lessons.kinds.question import Option, QuestionStep
from tutorial.lessons.kinds.step import Lesson
from tutorial.lessons.tables import mid_game

_BIG = Rules(BIG_SIDES)
_FOUR = Rules(FOUR_STACKS)
_BIG_DEAL = mid_game("5H 9C 9S KD 5C", "2S JH", side="4D / 7C", draws=(10, 10), rules=_BIG)
_FOUR_STUCK = mid_game("7H 7C JD JS 7S", "2D 4C 9H KS", draws=(6, 9), rules=_FOUR)

BIGGER_SIDES = Lesson(
    "big-sides",
    _("Bigger side piles"),
    _("15 cards each, side piles of 10"),
    "?? TH",
    (
        QuestionStep(
            slug="how-many",
            title=_("15 cards each"),
            table=_BIG_DEAL,
            prompt=_("Here each side pile has 10 cards. How many cards must you get rid of?"),
            options=(
                Option("10", _("10 are in your draw pile. Add the 5 in your hand.")),
                Option("15"),
                Option("20", _("That is Classic. Here your draw pile has only 10.")),
            ),
            mistake=Mistake.DEAL,
            praise=_("15 each, so a round is quicker."),
            hint=_("Add your hand and your draw pile."),
        ),
        PlayStep(
            slug="flip",
            title=_("Flip the big side piles"),
            table=_BIG_DEAL,
            prompt=_("All the rest is the same as Classic. You are both stuck: flip, then play."),
            then={any_move: NEW_CARDS},
            can_flip=True,
            praise=_("Big side piles last for ten flips, so you will hardly ever need to shuffle."),
            hint=_("Tap Flip. Then look at the new cards."),
        ),
    ),
)

FOUR = Lesson(
    "four-stacks",
    # Translators: A way to play, with four centre piles.
    _("Four stacks"),
    _("Four centre piles and no side piles"),
    "4C 4D",
    (
        PickStep(
            slug="what-fits",
            title=_("Four piles to play on"),
            table=mid_game("3H 7S QC 5D TS", "2D 5C 9H KS", draws=(15, 15), rules=_FOUR),
            prompt=_(
                "Now there are four centre stacks to play on. Tap every card that fits, then Check."
            ),
            praise=_("More stacks, more chances. Keep your eyes moving."),
            hint=_("Go along the stacks one by one."),
        ),
        PlayStep(
            slug="reshuffle",
            title=_("Reshuffle the stacks"),
            table=_FOUR_STUCK,
            prompt=_("Both stuck, with no side piles. Tap Flip to shuffle the stacks and spares."),
            goal=any_move,
            can_flip=True,
            praise=_("Four new cards are turned up. The rest wait as spares."),
            # Translators: The table is never mirrored, so this is on the right in every language.
            hint=_("The spares lie on the right."),
        ),
        QuestionStep(
            slug="or-stop",
            title=_("Ending when stuck"),
            table=_FOUR_STUCK,
            prompt=_(
                "Some players end the round when stuck instead. Fewer cards wins. Who wins here?"
            ),
            options=(
                Option(pgettext_lazy("who wins?", "I do")),
                Option(
                    pgettext_lazy("who wins?", "North"),
                    _("North has 14 cards left. You have only 11."),
                ),
                Option(
                    pgettext_lazy("nobody won", "A draw"),
                    _("The hands match, but count the draw piles too."),
                ),
            ),
            mistake=Mistake.EARLY_END,
            praise=_("11 against 14. A win is one point, and 3 points take the match."),
            hint=_("Count each hand with its draw pile."),
        ),
    ),
)
