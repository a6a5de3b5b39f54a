"""The kinds of mistake, each with the step that teaches its rule."""

from django.db.models import TextChoices
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from speedsite.rules.cards import ACE, KING, Card
from speedsite.rules.legal import plays
from speedsite.rules.moves import Reason, Refusal
from speedsite.rules.table import YOU, Table


class Mistake(TextChoices):
    """A label completes the sentence "6 pupils ..."."""

    GOAL = "goal", _("mixed up how to win")
    ORDER = "order", _("mixed up the order of the cards")
    DEAL = "deal", _("mixed up the deal")
    TOO_FAR = "too-far", _("tried a card more than one step away")
    SAME_RANK = "same-rank", _("tried a card of the same rank")
    MISSED_FIT = "missed-fit", _("missed a card that fits")
    KING_ACE = "king-ace", _("missed king to ace")
    ACE_TWO = "ace-two", _("missed ace to 2")
    HAND_FULL = "hand-full", _("drew with a full hand")
    NO_REFILL = "no-refill", _("forgot to refill")
    TURNS = "turns", _("waited for a turn")
    EARLY_FLIP = "early-flip", _("flipped while a card could be played")
    STUCK = "stuck", _("mixed up what to do when stuck")
    SCORE = "score", _("mixed up the scoring")
    SHORT_CHAIN = "short-chain", _("missed a longer chain")
    TACTICS = "tactics", _("missed a tip for playing well")
    SPACE = "space", _("mixed up the spaces in Spit")
    VARIANT = "variant", _("mixed up the ways to play")

    @property
    def step(self) -> tuple[str, str]:
        return _TAUGHT_AT[self]

    @property
    def url(self) -> str:
        return reverse("step", args=self.step)


_TAUGHT_AT = {
    Mistake.GOAL: ("the-cards", "goal"),
    Mistake.ORDER: ("the-cards", "order"),
    Mistake.DEAL: ("the-deal", "lay-out"),
    Mistake.TOO_FAR: ("up-or-down", "one-up"),
    Mistake.SAME_RANK: ("up-or-down", "no-twins"),
    Mistake.MISSED_FIT: ("up-or-down", "find-all"),
    Mistake.KING_ACE: ("aces", "on-king"),
    Mistake.ACE_TWO: ("aces", "on-two"),
    Mistake.HAND_FULL: ("refill", "never-six"),
    Mistake.NO_REFILL: ("refill", "draw"),
    Mistake.TURNS: ("no-turns", "keep-going"),
    Mistake.EARLY_FLIP: ("stuck", "look-first"),
    Mistake.STUCK: ("stuck", "flip"),
    Mistake.SCORE: ("winning", "points"),
    Mistake.SHORT_CHAIN: ("chains", "right-order"),
    Mistake.TACTICS: ("chains", "mixed-hand"),
    Mistake.SPACE: ("spit", "fill"),
    Mistake.VARIANT: ("spit", "which-game"),
}
_BY_REASON = {
    Reason.TOO_FAR: Mistake.TOO_FAR,
    Reason.SAME_RANK: Mistake.SAME_RANK,
    Reason.HAND_FULL: Mistake.HAND_FULL,
    Reason.DRAW_FIRST: Mistake.NO_REFILL,
    Reason.OTHER_CAN_MOVE: Mistake.EARLY_FLIP,
    Reason.FILL_FIRST: Mistake.SPACE,
    Reason.LONE_CARD: Mistake.SPACE,
}


def mistake_behind(refusal: Refusal, table: Table) -> Mistake | None:
    """None where the refusal is nobody's mistake."""
    if refusal.reason is Reason.TOO_FAR:
        # Guessing while only an ace's link would do shows that the link was not seen.
        unseen = {overlooked(play.card, table.tops[play.pile]) for play in plays(table, YOU)}
        if unseen in ({Mistake.KING_ACE}, {Mistake.ACE_TWO}):
            return unseen.pop()
    if refusal.reason is Reason.PLAY_EXISTS and refusal.card and refusal.top:
        return overlooked(refusal.card, refusal.top, Mistake.EARLY_FLIP)
    return _BY_REASON.get(refusal.reason)


def overlooked(card: Card, top: Card, otherwise: Mistake = Mistake.MISSED_FIT) -> Mistake:
    """The slip in failing to see that this card fits."""
    ranks = {card.rank, top.rank}
    if ranks == {KING, ACE}:
        return Mistake.KING_ACE
    return Mistake.ACE_TWO if ranks == {ACE, 2} else otherwise
