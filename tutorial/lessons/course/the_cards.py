from django.utils.translation import gettext_lazy as _

from speedsite.attempts.contract.scene import Wheel
from speedsite.attempts.log.mistakes import Mistake
from speedsite.rules.cards import card
from speedsite.rules.notation import position
from tutorial.lessons.goals import go_out
from tutorial.lessons.kinds.play import PlayStep
from tutorial.lessons.kinds.point import PointStep
from tutorial.lessons.kinds.question import Option, QuestionStep
from tutorial.lessons.kinds.step import Lesson

THE_CARDS = Lesson(
    "the-cards",
    _("The cards"),
    _("Jack, queen and king come after 10"),
    "JD QS",
    (
        PlayStep(
            slug="goal",
            title=_("Get rid of your cards"),
            teaches=(Mistake.GOAL,),
            table=position("8H", "7S QD"),
            prompt=_("Get rid of your cards to win. 8 comes after 7, so tap your 8, then the 7."),
            goal=go_out,
            guide="8H 7S",
            demo=True,
            praise=_("No cards left. That is how you win Speed!"),
            hint=_("Your card is at the bottom. You can also drag it onto the 7."),
        ),
        QuestionStep(
            slug="order",
            title=_("What comes after 10"),
            teaches=(Mistake.ORDER,),
            table=position("9H TC JD QS KH"),
            prompt=_(
                # Translators: The cards show A, J, Q and K in every language. Keep the Latin letter
                # beside your own name for the card.
                "The cards go on: 9, 10, jack (J), queen (Q), king (K). Which is just after the 10?"
            ),
            options=(
                Option(card("KH"), _("The king is three steps after the 10."), Wheel(10, 13)),
                Option(card("JD")),
                Option(card("QS"), _("The queen is two steps after the 10."), Wheel(10, 12)),
            ),
            guide="TC",
            demo=True,
            mistake=Mistake.ORDER,
            # Translators: The cards show A, J, Q and K in every language. Keep the Latin letter
            # beside your own name for the card.
            praise=_("Yes! After 10 come jack (J), queen (Q) and king (K)."),
            # Translators: Order is the button with the circle of ranks. Use the same word as on it.
            hint=_("Tap Order at the top to see all the cards in a circle."),
        ),
        PointStep(
            slug="picture-cards",
            # Translators: The jack, the queen and the king.
            title=_("Picture cards"),
            table=position("KS AD JC QH 2S"),
            prompt=_("Tap the card that goes between the jack and the king."),
            right="QH",
            demo=True,
            why_not={
                # Translators: The cards show A, J, Q and K in every language. Keep the Latin letter
                # beside your own name for the card.
                "KS": _("K is the king. Find the card just before it."),
                # Translators: The cards show A, J, Q and K in every language. Keep the Latin letter
                # beside your own name for the card.
                "JC": _("J is the jack. Find the card just after it."),
                # Translators: The cards show A, J, Q and K in every language. Keep the Latin letter
                # beside your own name for the card.
                "AD": _("A is the ace. It comes after the king and before the 2."),
                "2S": _("The 2 comes just after the ace. Look for a picture card."),
            },
            mistake=Mistake.ORDER,
            # Translators: The cards show A, J, Q and K in every language. Keep the Latin letter
            # beside your own name for the card.
            praise=_("Jack, queen, king. Then comes the ace (A), and 2 again."),
            # Translators: The cards show Q in every language. Say that the card with a Q is the
            # queen.
            hint=_("Q stands for queen."),
        ),
    ),
)
