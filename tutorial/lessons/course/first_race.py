from django.utils.translation import gettext_lazy as _

from speedsite.rules.notation import position
from tutorial.lessons.goals import any_move, go_out
from tutorial.lessons.kinds.play import PlayStep
from tutorial.lessons.kinds.race import RaceStep
from tutorial.lessons.kinds.step import Lesson

FIRST_RACE = Lesson(
    "first-race",
    _("Ready, set, go!"),
    _("One up, one down, then race"),
    "5S 6H",
    (
        PlayStep(
            slug="up",
            title=_("Win with one card"),
            table=position("6H", "5S 9D"),
            prompt=_("6 is one higher than 5. Tap your 6, then tap the 5."),
            goal=go_out,
            guide="6H 5S",
            demo=True,
            praise=_("No cards left. That is how you win Speed!"),
            hint=_("Your card is at the bottom. It goes on the 5."),
        ),
        PlayStep(
            slug="down",
            title=_("Win going down"),
            table=position("3C", "8S 4D"),
            prompt=_("One lower fits too. Put your 3 on the 4."),
            goal=go_out,
            guide="3C 4D",
            demo=True,
            praise=_("One higher or one lower. That is the big rule!"),
            hint=_("Count down: 5, 4, …"),
        ),
        PlayStep(
            slug="two-cards",
            title=_("Win with two cards"),
            table=position("4H 8C", "7D 5C"),
            prompt=_("Now you have two cards. Find a pile for each one."),
            goal=go_out,
            then={any_move: _("One card left. Play it to win!")},
            guide="hand",
            praise=_("You are ready for a race!"),
            hint=_("What is next to 7? What is next to 5?"),
        ),
        RaceStep(
            slug="race",
            title=_("A first race"),
            table=position("5D 9S 4C", "4S 7H", north="8D 3H 9C", started=False),
            prompt=_("Race North, the robot! Play your three cards before North does. No turns!"),
            demo=True,
            lights_fits=True,
            praise=_("You beat North! That was a real race."),
        ),
    ),
)
