from django.utils.translation import gettext_lazy as _

from speedsite.attempts.log.mistakes import Mistake
from speedsite.rules.notation import position
from tutorial.lessons.kinds.pick import PickStep
from tutorial.lessons.kinds.play import PlayStep
from tutorial.lessons.kinds.step import Lesson

FIND_ALL = PickStep(
    slug="find-all",
    title=_("Find every fit"),
    teaches=(Mistake.MISSED_FIT,),
    table=position("4D 9S 7C 2H 5S", "5H 8C"),
    prompt=_("A card fits if it is one higher or one lower. Tap every card that fits, then Check."),
    demo=True,
    praise=_("The 4 fits the 5. The 9 and the 7 fit the 8."),
    hint=_("What is next to 5? What is next to 8?"),
)

UP_OR_DOWN = Lesson(
    "up-or-down",
    _("One up, one down"),
    _("Which cards fit"),
    "5C 6D",
    (
        PlayStep(
            slug="one-up",
            title=_("One higher"),
            teaches=(Mistake.TOO_FAR,),
            table=position("3C 6C 2C", "5C 9C"),
            prompt=_("You may play a card that is one higher. What goes on the 5?"),
            guide="6C 5C",
            praise=_("6 is one higher than 5."),
            hint=_("Count up: 4, 5, …"),
        ),
        PlayStep(
            slug="one-down",
            title=_("One lower"),
            table=position("6H 5H 8H", "3H 9H"),
            prompt=_("One lower is fine too, on either pile. What goes on the 9?"),
            guide="9H",
            praise=_("8 is one lower than 9. Up or down, both work."),
            hint=_("Count down: 10, 9, …"),
        ),
        PlayStep(
            slug="any-suit",
            title=_("Suits do not matter"),
            table=position("6S 3D 8S 2S", "4S 8C"),
            prompt=_("Suits and colours do not matter. Play the card that fits."),
            guide="centre",
            # Translators: Diamond and spade are suits.
            praise=_("A red diamond on a black spade. Only the number counts."),
            hint=_("Forget the shapes. What is next to 4?"),
        ),
        PlayStep(
            slug="no-twins",
            title=_("No same rank"),
            teaches=(Mistake.SAME_RANK,),
            table=position("7D 4S 9C 3H 7H", "7C 4H"),
            prompt=_("The same rank does not fit: no 7 on a 7. Find a card that does."),
            # Translators: Twins are cards of the same rank.
            praise=_("The 3 is one lower than the 4. Twins have to wait."),
            hint=_("What comes just before 4?"),
        ),
        FIND_ALL,
    ),
)
