"""Every variant, in the order of the course and the rules page."""

from django.utils.translation import gettext_lazy as _

from speedsite.rules.layouts import BIG_SIDES, FOUR_STACKS, SPIT, Rules
from speedsite.rules.notation import position
from tutorial.games.setup.options import Setup
from tutorial.lessons.course.house_rules import DOUBLES, DRAW_ONE, JOKERS, TIMED
from tutorial.lessons.course.layouts import BIGGER_SIDES, FOUR
from tutorial.lessons.course.spit import SPIT_LESSON
from tutorial.lessons.diagram import Diagram, turned_up
from tutorial.lessons.tables import mid_game
from tutorial.lessons.variant import LayoutVariant, Paragraph, Variant

OTHER_LAYOUTS = (
    LayoutVariant(
        lesson=BIGGER_SIDES,
        setup=Setup(Rules(BIG_SIDES)),
        rules=(
            Paragraph(
                _(
                    "Each player has 15 cards: a hand of 5 and a draw pile of 10. Each side pile "
                    "has 10. All the rest is Classic."
                )
            ),
        ),
        diagram=Diagram(turned_up(BIG_SIDES), glow="side", alt=_("Side piles of 10")),
        play_from=_("A hand of 5"),
        when_stuck=_("Flip side piles of 10"),
        to_win=_("25 points"),
    ),
    LayoutVariant(
        lesson=FOUR,
        setup=Setup(Rules(FOUR_STACKS)),
        rules=(
            Paragraph(
                _(
                    "You have 20 cards each, four face-up centre stacks and no side piles. Agree "
                    "first what happens when you are stuck: reshuffle, or end the round, with "
                    "fewer cards winning. A round won is a point, and 3 points take the match."
                )
            ),
            Paragraph(
                ruling=_(
                    "The 8 undealt cards lie aside as spares. A reshuffle mixes them with the "
                    "stacks, turns up four cards and lays the rest aside. Equal cards is a draw, "
                    "and a round that no reshuffle can help ends as in Classic."
                )
            ),
        ),
        diagram=Diagram(turned_up(FOUR_STACKS), glow="centre", alt=_("Four centre piles")),
        play_from=_("A hand of 5"),
        # Translators: In a table: what players do when stuck.
        when_stuck=_("Reshuffle, or end"),
        to_win=_("3 rounds"),
    ),
    LayoutVariant(
        lesson=SPIT_LESSON,
        setup=Setup(Rules(SPIT)),
        rules=(
            Paragraph(
                _(
                    "You have 26 cards each and no hand. Lay out five stock piles of 1, 2, 3, 4 "
                    "and 5 cards, tops face up. The other 11 are your spit cards."
                )
            ),
            Paragraph(
                ruling=_(
                    "Each turns up a spit card to start their own centre pile. Play from the tops "
                    "of your stock, turning up the card below. The top of a pile of two or more "
                    "may move into an empty space. When neither can play or fill a space, each "
                    "spits again, if they have a spit card."
                )
            ),
            Paragraph(
                _(
                    "A round ends when someone clears their stock, or when both are stuck with no "
                    "spit cards. The smaller stock wins."
                )
            ),
            Paragraph(
                _(
                    "In a full game the winner chooses a centre pile and the loser takes the "
                    "other; on a tie, take your own. Shuffle it with your leftover cards and lay "
                    "out again. With 15 cards or fewer, lay out what you have, row by row, and "
                    "start no centre pile: the choice is then that one pile or nothing. Whoever "
                    "has no cards wins the game."
                )
            ),
        ),
        diagram=Diagram(turned_up(SPIT), glow="hand", alt=_("Face-up piles and no hand")),
        play_from=_("5 face-up piles"),
        when_stuck=_("Turn up spit cards"),
        # Translators: In a table: how to win a match.
        to_win=_("Have no cards"),
    ),
)

HOUSE_RULES = (
    Variant(
        lesson=JOKERS,
        setup=Setup(Rules(jokers=True)),
        rules=(
            Paragraph(
                _("Jokers can stand for any card."),
                ruling=_(
                    "Two join the deck, so each draw pile (in Spit, the spit cards) has one more. "
                    "A joker fits any pile, and any card fits a joker."
                ),
            ),
        ),
        diagram=Diagram(
            position("9H X1 2C 9S 7D", "5D QS"),
            glow="X1",
            alt=_("A joker fits a 5 or a queen."),
            shape="low",
        ),
    ),
    Variant(
        lesson=DRAW_ONE,
        setup=Setup(Rules(draw_one=True)),
        rules=(
            Paragraph(
                _("You may draw only one card at a time."),
                ruling=_(
                    "Each draw is a move of its own, so on screen your hand does not refill by "
                    "itself. Not in Spit."
                ),
            ),
        ),
        diagram=Diagram(
            mid_game("4H / / JS / / 9C", "7D 2S", draws=(9, 0), sides=(0, 0)),
            glow="draw",
            alt=_("A hand with two gaps needs two draws."),
            shape="low",
        ),
    ),
    Variant(
        lesson=TIMED,
        setup=Setup(Rules(timer=60)),
        rules=(
            Paragraph(
                _("When time is up, whoever played more cards wins."),
                ruling=_(
                    "A round lasts 60 seconds unless you agree otherwise. Equal is a draw, and "
                    "going out early wins at once. In Spit, single rounds only. Against North, the "
                    "clock stops whenever North has no move."
                ),
            ),
        ),
        diagram=Diagram(
            mid_game("2S 6H QD 6C KS", "JH 3C", draws=(6, 8)),
            glow="draw north-draw",
            alt=_("Time is up. Your draw pile is smaller than North's, so you played more."),
        ),
    ),
    Variant(
        lesson=DOUBLES,
        setup=Setup(Rules(doubles=True)),
        rules=(
            Paragraph(
                _(
                    "The same rank fits too. Many families play this way, but it is not standard "
                    "Speed."
                )
            ),
        ),
        diagram=Diagram(
            position("7H 4C QD 3S 2H", "7S QC"),
            glow="7H QD",
            alt=_("A 7 fits a 7, and a queen fits a queen."),
            shape="low",
        ),
    ),
)

VARIANTS = {variant.lesson.slug: variant for variant in (*OTHER_LAYOUTS, *HOUSE_RULES)}
