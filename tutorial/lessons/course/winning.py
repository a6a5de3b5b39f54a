from django.utils.translation import gettext_lazy as _

from speedsite.attempts.log.mistakes import Mistake
from tutorial.lessons.goals import any_move, go_out
from tutorial.lessons.kinds.play import PlayStep
from tutorial.lessons.kinds.question import Option, QuestionStep
from tutorial.lessons.kinds.step import Lesson
from tutorial.lessons.tables import mid_game

LAST_CARD = PlayStep(
    slug="last-card",
    title=_("The last card"),
    table=mid_game("/ TD / / JS /", "9C 4H", north="7S 2D KC", draws=(0, 0), sides=(2, 2)),
    prompt=_("Two cards left, and no draw pile. Play them both to win!"),
    goal=go_out,
    then={any_move: _("One card left. Play it to win!")},
    praise=_("Slap the table and shout “Speed!” You win even if you forget to."),
    hint=_("Start on the 9."),
)
_WON = mid_game("", "JS 4H", draws=(0, 2), sides=(2, 2))

WINNING = Lesson(
    "winning",
    _("Winning"),
    _("The last card, and keeping score"),
    "TD JS",
    (
        LAST_CARD,
        QuestionStep(
            slug="points",
            title=_("Points for a round"),
            teaches=(Mistake.SCORE,),
            table=_WON,
            prompt=_("You won! You get a point for each card North has left. How many points?"),
            options=(
                Option("2", _("2 are in North's draw pile. Count North's hand too.")),
                Option("5", _("5 are in North's hand. Count North's draw pile too.")),
                Option("7"),
            ),
            mistake=Mistake.SCORE,
            praise=_("5 in the hand and 2 in the draw pile make 7 points."),
            hint=_("Add North's hand and North's draw pile."),
        ),
        QuestionStep(
            slug="match",
            # Translators: A match is several rounds, with a score.
            title=_("Winning a match"),
            table=_WON,
            prompt=_(
                "The first to 25 points wins the match. You had 19, and now get 7. What next?"
            ),
            options=(
                Option(_("I win the match")),
                Option(_("Deal again"), _("19 and 7 make 26. That is past 25, so you have won.")),
            ),
            mistake=Mistake.SCORE,
            praise=_("26 points! You can agree on any total before you start."),
            hint=_("What is 19 and 7 together?"),
        ),
    ),
)
