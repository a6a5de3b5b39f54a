from django.utils.translation import gettext_lazy as _

from speedsite.attempts.log.mistakes import Mistake
from speedsite.rules.notation import position
from tutorial.lessons.goals import any_move, play_count
from tutorial.lessons.kinds.play import ONE_MORE, PlayStep
from tutorial.lessons.kinds.step import Lesson

ROUND_THE_CORNER = PlayStep(
    slug="round-the-corner",
    title=_("Round the ace"),
    table=position("KC 6H AD QS 4S", "2H 9D"),
    prompt=_("The ace joins the 2 and the king. Play three cards, going down from the 2."),
    goal=play_count(3),
    then={play_count(2): ONE_MORE, any_move: _("Keep going down. Play two more cards.")},
    praise=_("2, ace, king, queen. The cards go round in a circle."),
    hint=_("Start with your ace."),
)

ACES = Lesson(
    "aces",
    _("The ace"),
    # Translators: “It” is the ace.
    _("It joins the king and the 2"),
    "KS AH",
    (
        PlayStep(
            slug="on-king",
            title=_("Ace on king"),
            teaches=(Mistake.KING_ACE,),
            table=position("4D AH 9C JS", "KS 6D"),
            prompt=_("The ace is one higher than the king. Play it."),
            guide="KS",
            praise=_("Queen, king, ace."),
            # Translators: The card shows a Latin A in every language. Keep that letter.
            hint=_("The ace has a big A."),
        ),
        PlayStep(
            slug="on-two",
            title=_("Ace on 2"),
            teaches=(Mistake.ACE_TWO,),
            table=position("KD 5S AC JH", "8H 2D"),
            prompt=_("The ace is also one lower than the 2. Play the card that fits."),
            praise=_("The ace is at both ends: above the king and below the 2."),
            hint=_("Think of the ace as a 1."),
        ),
        ROUND_THE_CORNER,
    ),
)
