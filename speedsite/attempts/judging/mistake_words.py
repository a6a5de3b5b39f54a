"""Each kind of mistake in whole sentences: to the learner, and to a teacher about the class."""

from django.utils.translation import gettext_lazy, ngettext_lazy

from speedsite.attempts.log.mistakes import Mistake

_YOURS = {
    Mistake.GOAL: gettext_lazy("You mixed up how to win."),
    Mistake.ORDER: gettext_lazy("You mixed up the order of the cards."),
    Mistake.DEAL: gettext_lazy("You mixed up the deal."),
    Mistake.TOO_FAR: gettext_lazy("You tried a card more than one step away."),
    Mistake.SAME_RANK: gettext_lazy("You tried a card of the same rank."),
    Mistake.MISSED_FIT: gettext_lazy("You missed a card that fits."),
    Mistake.KING_ACE: gettext_lazy("You missed king to ace."),
    Mistake.ACE_TWO: gettext_lazy("You missed ace to 2."),
    Mistake.HAND_FULL: gettext_lazy("You wanted to draw with a full hand."),
    Mistake.NO_REFILL: gettext_lazy("You forgot to refill."),
    Mistake.BOTH_AT_ONCE: gettext_lazy("You chose to play two cards at once."),
    Mistake.EARLY_FLIP: gettext_lazy("You tried to flip while a card could be played."),
    Mistake.STUCK: gettext_lazy("You mixed up what to do when stuck."),
    Mistake.SCORE: gettext_lazy("You mixed up the scoring."),
    Mistake.SHORT_CHAIN: gettext_lazy("You missed a longer chain."),
    Mistake.TACTICS: gettext_lazy("You missed a tip for playing well."),
    Mistake.OTHER_CARD: gettext_lazy("You played a card that fits, but not the one asked for."),
    Mistake.EARLY_END: gettext_lazy("You mixed up who wins when a round stops early."),
    Mistake.WRONG_PILE: gettext_lazy("You did not take the smaller pile in Spit."),
    Mistake.SPACE: gettext_lazy("You mixed up the spaces in Spit."),
    Mistake.VARIANT: gettext_lazy("You mixed up the ways to play."),
}
_PUPILS = {
    Mistake.GOAL: ngettext_lazy(
        "%(count)d pupil mixed up how to win", "%(count)d pupils mixed up how to win", "count"
    ),
    Mistake.ORDER: ngettext_lazy(
        "%(count)d pupil mixed up the order of the cards",
        "%(count)d pupils mixed up the order of the cards",
        "count",
    ),
    Mistake.DEAL: ngettext_lazy(
        "%(count)d pupil mixed up the deal", "%(count)d pupils mixed up the deal", "count"
    ),
    Mistake.TOO_FAR: ngettext_lazy(
        "%(count)d pupil tried a card more than one step away",
        "%(count)d pupils tried a card more than one step away",
        "count",
    ),
    Mistake.SAME_RANK: ngettext_lazy(
        "%(count)d pupil tried a card of the same rank",
        "%(count)d pupils tried a card of the same rank",
        "count",
    ),
    Mistake.MISSED_FIT: ngettext_lazy(
        "%(count)d pupil missed a card that fits",
        "%(count)d pupils missed a card that fits",
        "count",
    ),
    Mistake.KING_ACE: ngettext_lazy(
        "%(count)d pupil missed king to ace", "%(count)d pupils missed king to ace", "count"
    ),
    Mistake.ACE_TWO: ngettext_lazy(
        "%(count)d pupil missed ace to 2", "%(count)d pupils missed ace to 2", "count"
    ),
    Mistake.HAND_FULL: ngettext_lazy(
        "%(count)d pupil wanted to draw with a full hand",
        "%(count)d pupils wanted to draw with a full hand",
        "count",
    ),
    Mistake.NO_REFILL: ngettext_lazy(
        "%(count)d pupil forgot to refill", "%(count)d pupils forgot to refill", "count"
    ),
    Mistake.BOTH_AT_ONCE: ngettext_lazy(
        "%(count)d pupil chose to play two cards at once",
        "%(count)d pupils chose to play two cards at once",
        "count",
    ),
    Mistake.EARLY_FLIP: ngettext_lazy(
        "%(count)d pupil tried to flip while a card could be played",
        "%(count)d pupils tried to flip while a card could be played",
        "count",
    ),
    Mistake.STUCK: ngettext_lazy(
        "%(count)d pupil mixed up what to do when stuck",
        "%(count)d pupils mixed up what to do when stuck",
        "count",
    ),
    Mistake.SCORE: ngettext_lazy(
        "%(count)d pupil mixed up the scoring", "%(count)d pupils mixed up the scoring", "count"
    ),
    Mistake.SHORT_CHAIN: ngettext_lazy(
        "%(count)d pupil missed a longer chain", "%(count)d pupils missed a longer chain", "count"
    ),
    Mistake.TACTICS: ngettext_lazy(
        "%(count)d pupil missed a tip for playing well",
        "%(count)d pupils missed a tip for playing well",
        "count",
    ),
    Mistake.OTHER_CARD: ngettext_lazy(
        "%(count)d pupil played a card that fits, but not the one asked for",
        "%(count)d pupils played a card that fits, but not the one asked for",
        "count",
    ),
    Mistake.EARLY_END: ngettext_lazy(
        "%(count)d pupil mixed up who wins when a round stops early",
        "%(count)d pupils mixed up who wins when a round stops early",
        "count",
    ),
    Mistake.WRONG_PILE: ngettext_lazy(
        "%(count)d pupil did not take the smaller pile in Spit",
        "%(count)d pupils did not take the smaller pile in Spit",
        "count",
    ),
    Mistake.SPACE: ngettext_lazy(
        "%(count)d pupil mixed up the spaces in Spit",
        "%(count)d pupils mixed up the spaces in Spit",
        "count",
    ),
    Mistake.VARIANT: ngettext_lazy(
        "%(count)d pupil mixed up the ways to play",
        "%(count)d pupils mixed up the ways to play",
        "count",
    ),
}


def made_by_you(mistake: Mistake) -> str:
    return str(_YOURS[mistake])


def made_by(mistake: Mistake, count: int) -> str:
    return _PUPILS[mistake] % {"count": count}
