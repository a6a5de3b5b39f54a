"""The kinds of mistake, each with the step that teaches its rule."""

from django.db.models import TextChoices
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from speedsite.rules.cards import ACE, KING, Card
from speedsite.rules.legal import plays
from speedsite.rules.moves import Reason, Refusal
from speedsite.rules.table import YOU, Table


class Slip(TextChoices):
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
    Slip.GOAL: ("the-cards", "goal"),
    Slip.ORDER: ("the-cards", "order"),
    Slip.DEAL: ("the-deal", "lay-out"),
    Slip.TOO_FAR: ("up-or-down", "one-up"),
    Slip.SAME_RANK: ("up-or-down", "no-twins"),
    Slip.MISSED_FIT: ("up-or-down", "find-all"),
    Slip.KING_ACE: ("aces", "on-king"),
    Slip.ACE_TWO: ("aces", "on-two"),
    Slip.HAND_FULL: ("refill", "never-six"),
    Slip.NO_REFILL: ("refill", "draw"),
    Slip.TURNS: ("no-turns", "keep-going"),
    Slip.EARLY_FLIP: ("stuck", "look-first"),
    Slip.STUCK: ("stuck", "flip"),
    Slip.SCORE: ("winning", "points"),
    Slip.SHORT_CHAIN: ("chains", "right-order"),
    Slip.TACTICS: ("chains", "mixed-hand"),
    Slip.SPACE: ("spit", "fill"),
    Slip.VARIANT: ("spit", "which-game"),
}
_BY_REASON = {
    Reason.TOO_FAR: Slip.TOO_FAR,
    Reason.SAME_RANK: Slip.SAME_RANK,
    Reason.HAND_FULL: Slip.HAND_FULL,
    Reason.DRAW_FIRST: Slip.NO_REFILL,
    Reason.OTHER_CAN_MOVE: Slip.EARLY_FLIP,
    Reason.FILL_FIRST: Slip.SPACE,
    Reason.LONE_CARD: Slip.SPACE,
}


def slip_behind(refusal: Refusal, table: Table) -> Slip | None:
    """None where the refusal is nobody's mistake."""
    if refusal.reason is Reason.TOO_FAR:
        # Guessing while only an ace's link would do shows that the link was not seen.
        unseen = {overlooked(play.card, table.tops[play.pile]) for play in plays(table, YOU)}
        if unseen in ({Slip.KING_ACE}, {Slip.ACE_TWO}):
            return unseen.pop()
    if refusal.reason is Reason.PLAY_EXISTS and refusal.card and refusal.top:
        return overlooked(refusal.card, refusal.top, Slip.EARLY_FLIP)
    return _BY_REASON.get(refusal.reason)


def overlooked(card: Card, top: Card, otherwise: Slip = Slip.MISSED_FIT) -> Slip:
    """The slip in failing to see that this card fits."""
    ranks = {card.rank, top.rank}
    if ranks == {KING, ACE}:
        return Slip.KING_ACE
    return Slip.ACE_TWO if ranks == {ACE, 2} else otherwise
