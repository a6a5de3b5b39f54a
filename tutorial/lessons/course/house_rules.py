from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from speedsite.attempts.log.mistakes import Mistake
from speedsite.rules.layouts import Rules
from speedsite.rules.notation import position
from tutorial.lessons.goals import any_move, both, draw_gone, go_out, lay_down, no_gaps, play_count
from tutorial.lessons.kinds.pick import PickStep
from tutorial.lessons.kinds.play import ONE_MORE, PlayStep
from tutorial.lessons.kinds.question import Option, QuestionStep
from tutorial.lessons.kinds.step import Lesson
from tutorial.lessons.tables import OWN_DRAWS, mid_game

_JOKERS = Rules(jokers=True)
_DOUBLES = Rules(doubles=True)

JOKERS = Lesson(
    "jokers",
    # Translators: The house rule by which a joker stands for any card.
    _("Jokers wild"),
    _("A joker fits anywhere"),
    "X1 7C",
    (
        PlayStep(
            slug="wild",
            title=_("A wild joker"),
            table=position("9H X1 2C 9S", "5D QS", rules=_JOKERS),
            prompt=_("A joker fits on any card, and any card fits on a joker. Play two cards."),
            goal=play_count(2),
            then={any_move: _("Any card fits on a joker. Play one.")},
            praise=_("Two jokers join the deck, so each draw pile has one more card."),
            hint=_("Only the joker fits right now."),
        ),
        PlayStep(
            slug="save-it",
            title=_("Save your joker"),
            table=position("6C 3H JD QC X2", "5S 2H", rules=_JOKERS),
            prompt=_("A joker can start a new chain, so do not waste it. Play all five cards."),
            goal=go_out,
            then={
                lay_down("X2"): _(
                    "Any card fits on a joker. Pick with care, and play all the rest."
                ),
                any_move: _("Keep your joker until nothing else fits. Play all your cards."),
            },
            dead_end=_(
                "After %(card.the)s on %(top.the)s, you cannot play them all. "
                "Save the joker for the jack and queen."
            ),
            mistake=Mistake.TACTICS,
            praise=_(
                "Your jack and queen needed that joker. In a game, save it until you are stuck."
            ),
            hint=_("Play the 6 and the 3 first."),
        ),
    ),
)

DRAW_ONE = Lesson(
    "draw-one",
    # Translators: The house rule by which each card is taken from the draw pile by hand.
    pgettext_lazy("house rule", "Draw one"),
    _("Each draw is its own move"),
    "?? 3D",
    (
        PlayStep(
            slug="by-hand",
            # Translators: Take each card yourself, as the hand does not refill by itself.
            title=_("Draw by hand"),
            table=mid_game("7S 8D KC 3H JS", "6H AD", draw="5C 5D", rules=OWN_DRAWS),
            prompt=_(
                "Your hand does not refill by itself here. Play two cards, and draw back to five."
            ),
            goal=both(play_count(2), no_gaps),
            then={
                play_count(2): _("Now draw until you hold five cards."),
                any_move: _("Play one more card, and draw back to five."),
            },
            praise=_("One tap, one card. Drawing takes time, so choose your moment."),
            hint=_("Play a chain first, then tap your draw pile for each gap."),
        ),
        PlayStep(
            slug="not-out-yet",
            # Translators: A player is out, and wins, when they have no cards left.
            title=_("Not out yet"),
            table=mid_game("/ / 4S / /", "3D 9C", draw="5H", draws=(1, 3), rules=OWN_DRAWS),
            prompt=_(
                "An empty hand does not win while your draw pile has cards. Finish the round."
            ),
            goal=go_out,
            then={
                draw_gone: _("Your draw pile is gone. Play what is left in your hand."),
                any_move: _("Your hand is empty, but your draw pile is not. Draw!"),
            },
            praise=_("Hand and draw pile both gone. Speed!"),
            hint=_("Play, draw, play."),
        ),
    ),
)

TIMED = Lesson(
    "timed",
    _("Timed round"),
    _("Play the most cards before time is up"),
    "6S TD",
    (
        PlayStep(
            slug="every-card",
            title=_("Every card counts"),
            table=mid_game("9D TC 3S JH 6H", "8S 4D", draw="6C 7D KS 7C", rules=Rules(timer=60)),
            prompt=_("A timed round lasts 60 seconds, so every card counts. Get three down."),
            goal=play_count(3),
            then={play_count(2): ONE_MORE, any_move: _("Every card counts. Play two more.")},
            praise=_("If you play your last card before time is up, you win at once."),
            hint=_("There is a chain on the 8."),
        ),
        QuestionStep(
            slug="time-up",
            title=_("Time is up"),
            teaches=(Mistake.EARLY_END,),
            table=mid_game("2S 6H QD 6C KS", "JH 3C", draws=(6, 8), rules=Rules(timer=60)),
            prompt=_("Time is up! You played 9 cards and North played 7. Who wins?"),
            options=(
                Option(pgettext_lazy("who wins?", "I do")),
                Option(
                    pgettext_lazy("who wins?", "North"),
                    _("More cards played wins, and 9 is more than 7."),
                ),
                Option(
                    pgettext_lazy("nobody won", "A draw"),
                    _("It is a draw only if you both played the same number."),
                ),
            ),
            mistake=Mistake.EARLY_END,
            praise=_("Whoever played more cards wins."),
            hint=_("Who got rid of more cards?"),
        ),
    ),
)

DOUBLES = Lesson(
    "doubles",
    # Translators: The house rule by which a card also fits on its own rank.
    pgettext_lazy("house rule", "Doubles"),
    _("The same rank fits too"),
    "7H 7S",
    (
        PickStep(
            slug="what-fits",
            title=_("The same rank fits"),
            table=position("7H 4C QD 8S 2H", "7S QC", rules=_DOUBLES),
            prompt=_("With doubles, the same rank fits too. Tap every card that fits, then Check."),
            praise=_("This is a house rule, not standard Speed. Agree on it before you deal."),
            hint=_("A 7 may now go on a 7."),
        ),
        PlayStep(
            slug="twins-first",
            title=_("Chains with doubles"),
            table=position("6D 5H 7C 5S JC", "5C 9H", rules=_DOUBLES),
            prompt=_("Doubles make longer chains. Play four cards."),
            goal=play_count(4),
            then={
                play_count(3): ONE_MORE,
                any_move: _("Keep the chain going, until four cards are down."),
            },
            dead_end=_(
                "Your %(card)s fits on %(top.the)s, but then you cannot get to four. Try again."
            ),
            mistake=Mistake.SHORT_CHAIN,
            # Translators: Twins are cards of the same rank.
            praise=_("Twins keep a chain going."),
            hint=_("Get rid of your 5s first."),
        ),
    ),
)
