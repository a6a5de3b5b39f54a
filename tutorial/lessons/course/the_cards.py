from django.utils.translation import gettext_lazy as _

from speedsite.attempts.mistakes import Mistake
from speedsite.attempts.scene import Wheel
from speedsite.rules.notation import position
from tutorial.lessons.goals import go_out
from tutorial.lessons.kinds.play import PlayStep
from tutorial.lessons.kinds.point import PointStep
from tutorial.lessons.kinds.question import Option, QuestionStep
from tutorial.lessons.kinds.step import Lesson

THE_CARDS = Lesson(
    "the-cards",
    _("The cards"),
    _("How to win, and the order of the cards"),
    "7S 8H",
    (
        PlayStep(
            slug="goal",
            title=_("Get rid of your cards"),
            teaches=(Mistake.GOAL,),
            table=position("8H", "7S QD"),
            prompt=_("Get rid of your cards first to win. Tap your 8, then tap the 7."),
            goal=go_out,
            guide="8H 7S",
            praise=_("No cards left. That is how you win Speed!"),
            hint=_("Your card is at the bottom. You can also drag it onto the 7."),
        ),
        QuestionStep(
            slug="order",
            title=_("What comes after 10"),
            teaches=(Mistake.ORDER,),
            table=position("6C 7D 8S 9H TC"),
            prompt=_("Cards go up in order: 6, 7, 8, 9, 10. Which card comes next?"),
            options=(
                Option(_("King"), _("The king is three steps after the 10."), Wheel(10, 13)),
                Option(_("Jack")),
                Option(_("Queen"), _("The queen is two steps after the 10."), Wheel(10, 12)),
            ),
            mistake=Mistake.ORDER,
            praise=_("Yes! After 10 come jack (J), queen (Q) and king (K)."),
            hint=_("Tap Order at the top to see all the cards in a circle."),
        ),
        PointStep(
            slug="picture-cards",
            title=_("Picture cards"),
            table=position("KS AD JC QH 2S"),
            prompt=_("Tap the card that goes between the jack and the king."),
            right="QH",
            why_not={
                "KS": _("K is the king. Find the card just before it."),
                "JC": _("J is the jack. Find the card just after it."),
                "AD": _("A is the ace. It comes after the king and before the 2."),
                "2S": _("The 2 comes just after the ace. Look for a picture card."),
            },
            mistake=Mistake.ORDER,
            praise=_("Jack, queen, king. Then comes the ace (A), and 2 again."),
            hint=_("Q stands for queen."),
        ),
    ),
)
