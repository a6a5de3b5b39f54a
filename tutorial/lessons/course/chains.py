from django.utils.translation import gettext_lazy as _

from speedsite.attempts.log.mistakes import Mistake
from speedsite.rules.notation import position
from tutorial.games.review.habits import Habit
from tutorial.lessons.goals import any_move, both, no_reply, open_with, play_count
from tutorial.lessons.kinds.play import ONE_MORE, PlayStep
from tutorial.lessons.kinds.step import Lesson
from tutorial.lessons.tables import mid_game

CHAINS = Lesson(
    "chains",
    _("Chains and tips"),
    _("Play like a champion"),
    "7D 8C",
    (
        PlayStep(
            slug="first-chain",
            title=_("A first chain"),
            table=position("8C 3H 7D KS 3C", "6S TH"),
            prompt=_(
                "Cards in a row make a chain. Hold a 7 and an 8, and a 6 gives you two plays. Go!"
            ),
            goal=play_count(2),
            then={any_move: _("Now play the next card of the chain.")},
            mistake=Mistake.SHORT_CHAIN,
            praise=_("Have your next card ready. No other habit wins more games."),
            hint=_("The 7 goes first."),
        ),
        PlayStep(
            slug="both-piles",
            title=_("Watch both piles"),
            table=position("3D QS 2C KH 7H", "4S JD"),
            prompt=_("Watch both centre piles more than your hand. Play four cards."),
            goal=play_count(4),
            then={
                play_count(3): ONE_MORE,
                any_move: _("Keep watching both piles, until four cards are down."),
            },
            mistake=Mistake.SHORT_CHAIN,
            praise=_("Two piles, twice the chances. The sooner you spot a card, the more you win."),
            hint=_("Go down on one pile and up on the other."),
        ),
        PlayStep(
            slug="watch-north",
            title=_("Think ahead"),
            teaches=(Habit.THINKING_AHEAD,),
            table=mid_game("JS 9H 4C 4D AH", "TC 6S", draw="2S", north="QD KC 3H 3D 6D"),
            north="QD KC",
            shows_north=True,
            prompt=_(
                "Think ahead. Just this once, you may peek. Play a card that will not help North."
            ),
            goal=both(open_with("JS 9H"), no_reply),
            dead_end=_("Your jack let North play a queen and a king. Try the other card."),
            mistake=Mistake.TACTICS,
            praise=_("North is still stuck. In a real game, notice which piles North cannot use."),
            hint=_("North's queen is waiting for a jack."),
        ),
        PlayStep(
            slug="right-order",
            title=_("The right order"),
            teaches=(Mistake.SHORT_CHAIN,),
            table=position("4H 6S 7C 8D JH", "5C KD"),
            prompt=_("Two cards fit the 5, but only one starts a chain of three. Find it."),
            goal=play_count(3),
            then={play_count(2): ONE_MORE, any_move: _("That is the one! Play two more cards.")},
            dead_end=_("The 4 fits, but nothing follows it. Try the other way."),
            mistake=Mistake.SHORT_CHAIN,
            praise=_("6, 7, 8. A quick look ahead got you three cards."),
            hint=_("What could you play after the 4? And after the 6?"),
        ),
        PlayStep(
            slug="mixed-hand",
            title=_("A mixed hand"),
            teaches=(Mistake.TACTICS,),
            table=position("9S 7H 9D 9C 3S", "8D QC"),
            prompt=_(
                "Different cards fit more piles. Play the card that leaves your hand more mixed."
            ),
            goal=open_with("9S 9D 9C"),
            dead_end=_("You played your only 7. Now your three 9s all wait for the same cards."),
            mistake=Mistake.TACTICS,
            praise=_("You had 9s to spare, and you kept your only 7."),
            hint=_("Which number do you have lots of?"),
        ),
    ),
)
