from django.utils.translation import gettext_lazy as _

from speedsite.attempts.log.mistakes import Mistake
from tutorial.lessons.goals import any_move
from tutorial.lessons.kinds.play import NEW_CARDS, PlayStep
from tutorial.lessons.kinds.step import Lesson
from tutorial.lessons.tables import OWN_DRAWS, mid_game

FLIP = PlayStep(
    slug="flip",
    # Translators: Turning a card from each side pile onto the centre.
    title=_("The flip"),
    teaches=(Mistake.STUCK,),
    table=mid_game("5H 9C 9S KD 5C", "2S JH", side="8D / 2C", draw="3H"),
    prompt=_("Nobody can play: you are both stuck. Flip the side piles, then play a card."),
    can_flip=True,
    then={any_move: NEW_CARDS},
    guide="side",
    demo=True,
    praise=_("A flip puts a new card on each centre pile."),
    hint=_("Tap Flip. Then look at the new cards."),
)

STUCK = Lesson(
    "stuck",
    # Translators: Nobody has a card that fits.
    _("Stuck!"),
    _("When to flip the side piles"),
    "?? 4S",
    (
        FLIP,
        PlayStep(
            slug="look-first",
            title=_("Play before you flip"),
            teaches=(Mistake.EARLY_FLIP,),
            table=mid_game("4C 7H JD TS 4H", "AD 8C"),
            prompt=_("You may flip only when nobody can play. Look closely. Flip, or play?"),
            goal=any_move,
            can_flip=True,
            praise=_("Well spotted. If a card fits, you must play it."),
            hint=_("Check each of your cards against the 8."),
        ),
        PlayStep(
            slug="draw-first",
            title=_("Draw before you flip"),
            table=mid_game("3S / TD / / QH / 3C", "6H AS", draw="7C", rules=OWN_DRAWS),
            prompt=_("Nothing fits, but count your hand. Do what comes first, then play a card."),
            then={any_move: _("Your hand is full again. Now play a card.")},
            can_flip=True,
            praise=_("Fill your hand before you flip. The new card may fit."),
            hint=_("You have only four cards."),
        ),
        PlayStep(
            slug="reshuffle",
            title=_("Side piles run out"),
            table=mid_game(
                "6D 6S JC 2H JH",
                "4C 5D TH 3S 7C QS / 9H 8D AC KS TD 7H",
                sides=(0, 0),
                draws=(9, 9),
            ),
            prompt=_("Stuck, and the side piles have run out! Tap Flip and watch."),
            goal=any_move,
            can_flip=True,
            praise=_(
                "The top cards stay. The rest are shuffled into new side piles. Then you flip."
            ),
            hint=_("The cards under the two top cards can be used again."),
        ),
    ),
)
