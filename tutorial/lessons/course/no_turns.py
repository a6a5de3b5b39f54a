from django.utils.translation import gettext_lazy as _

from speedsite.attempts.log.mistakes import Mistake
from tutorial.lessons.goals import any_move, lay_down, play_count
from tutorial.lessons.kinds.play import PlayStep
from tutorial.lessons.kinds.question import Option, QuestionStep
from tutorial.lessons.kinds.step import Lesson
from tutorial.lessons.tables import mid_game

NO_TURNS = Lesson(
    "no-turns",
    # Translators: The players do not take turns.
    _("No turns"),
    _("Both players go at once"),
    "9D TS",
    (
        PlayStep(
            slug="keep-going",
            title=_("Do not wait"),
            table=mid_game("5D 9S 6C KH 2S", "4S JH", draw="9D KC"),
            prompt=_("There are no turns in Speed. Do not wait for North: play two cards."),
            goal=play_count(2),
            then={any_move: _("Do not wait for North. Play one more card.")},
            praise=_("Play as often as you can, as fast as you can."),
            hint=_("Start on the 4. Then look at the new top card."),
        ),
        PlayStep(
            slug="north-too",
            title=_("North plays too"),
            table=mid_game("8D JC 2H 5S 2D", "7S KD", draw="5H 3S", north="9C TH"),
            north="9C TH",
            prompt=_("North does not wait either! Play a card, watch the pile, then play again."),
            goal=play_count(2),
            then={any_move: _("North played two cards! Look at the new top card, and play again.")},
            praise=_("North's cards can open a way for yours."),
            hint=_("Only the top card of each pile counts."),
        ),
        PlayStep(
            slug="too-late",
            title=_("Losing a race"),
            table=mid_game("6H 9D QC 2S QD", "5S TC", draw="KH 2D", north="4D"),
            snatch="4D",
            prompt=_("Race North to the 5 with your 6. If North is quicker, find another play."),
            goal=lay_down("4D 9D"),
            then={
                lay_down("4D"): _("North's 4 won the race. Find another play."),
                lay_down("9D"): _("Your 9 is down. Now race North to the 5 with your 6."),
            },
            praise=_(
                "North's 4 got to the 5 first, so your 6 just went back. The first card down wins."
            ),
            hint=_("Try your 6 first. After that, look at the 10."),
        ),
        QuestionStep(
            slug="one-at-a-time",
            title=_("One card at a time"),
            teaches=(Mistake.BOTH_AT_ONCE,),
            table=mid_game("7H 8C KS 3D JD", "6S AC"),
            prompt=_("At a real table you sit face to face. How may you play your 7 and 8?"),
            options=(
                Option(
                    _("Both at once"),
                    # Translators: Here the hand is the one at the end of an arm.
                    _("Use one hand and move one card. North may slip in between!"),
                ),
                Option(_("One at a time")),
            ),
            guide="7H 8C",
            mistake=Mistake.BOTH_AT_ONCE,
            # Translators: Here the hand is the one at the end of an arm.
            praise=_("One hand, one card at a time. That keeps the race fair."),
            hint=_("North must get a chance at the pile too."),
        ),
    ),
)
