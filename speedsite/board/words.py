"""Events and refusals in words that a seven-year-old knows."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from speedsite.attempts.contract.scene import Notice, Wheel
from speedsite.attempts.log.events import (
    Change,
    Event,
    Hinted,
    LostRace,
    Moved,
    PickedNothing,
    Refused,
    Relaid,
    SeatEvent,
    TookPile,
    Why,
)
from speedsite.board.nouns import card_name, cards_of, names, pair, rank_name
from speedsite.languages.grammar import fill
from speedsite.languages.lists import comma_list
from speedsite.languages.remembering import once_a_language
from speedsite.rules.cards import RANK_LETTERS, Card, gap, neighbours
from speedsite.rules.layouts import Rules
from speedsite.rules.moves import Draw, Fill, Flip, Move, Play, Reason, Refusal, TimeUp
from speedsite.rules.table import Seat, Table

SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_REFUSALS = {
    Reason.SAME_RANK: gettext_lazy("%(card.Plain)s on %(top)s is the same, so it does not fit."),
    # Translators: If “your” changes with the card, give ranks and cards a form for it.
    Reason.PLAY_EXISTS: gettext_lazy("No flip yet! Your %(card)s fits on %(top.the)s."),
    Reason.DRAW_FIRST: gettext_lazy("No flip yet! You have room for more cards. Draw first."),
    Reason.FILL_FIRST: gettext_lazy("Not yet! Move your %(card)s into the empty space first."),
    Reason.OTHER_CAN_MOVE: gettext_lazy("No flip yet! %(other)s can still go."),
    Reason.HAND_FULL: gettext_lazy("You have five cards, so your hand is full. Play one first."),
    Reason.NOTHING_TO_DRAW: gettext_lazy("There is nothing to draw. Play on with what you have."),
    Reason.LONE_CARD: gettext_lazy("Nothing is under %(card.the)s, so moving it does not help."),
    Reason.NO_SUCH_PILE: gettext_lazy("There is no pile to play on there."),
    Reason.NOT_STARTED: gettext_lazy("Turn up the centre cards first."),
}
_RELAID = {
    Why.DEAL: gettext_lazy("Cards were dealt."),
    Why.UNDO: gettext_lazy("One move was taken back."),
    Why.RESTART: gettext_lazy("Started again."),
    Why.REWIND: gettext_lazy("Back to where the chain was lost."),
}


def rank_sign(rank: int) -> str:
    return RANK_LETTERS[rank - 1].replace("T", "10")


def card_sign(card: Card) -> str:
    """The short form that people write: 10♦."""
    return rank_sign(card.rank) + SUIT_SIGNS[card.suit] if card.suit else rank_name(card.rank)


def play_words(table: Table, play: Play) -> str:
    return fill(_("Play %(card.the)s on %(top.the)s."), cards_of(play, table))


def explain(refusal: Refusal, rules: Rules, seat: Seat, rival: str = "") -> Notice:
    reason, card, top = refusal.reason, refusal.card, refusal.top
    facts = names(rival) | ({"card": rank_name(card.rank)} if card else {})
    if not (card and top):
        return Notice(fill(str(_REFUSALS[reason]), facts), "bad")
    if reason is Reason.TOO_FAR:
        text = _too_far(card, top)
    else:
        text = fill(str(_REFUSALS[reason]), facts | pair(card, top))
    if reason in (Reason.TOO_FAR, Reason.SAME_RANK):
        text += " " + _needs(top, rules)
    return Notice(text, "bad", Wheel(top.rank, card.rank) if card.rank and top.rank else None)


def setback(event: Event | None, seat: Seat, rules: Rules, rival: str = "") -> Notice | None:
    """What to tell the seat if the event is a move of theirs that did not happen."""
    match event:
        case SeatEvent(whose) if whose is not seat:
            return None
        case Refused(refusal=refusal):
            return explain(refusal, rules, seat, rival)
        case LostRace():
            return Notice(fill(_("%(other)s got there first. Look again!"), names(rival)))
        case PickedNothing():
            return Notice(_("Pick one of your cards first. Then pick a pile."))
    return None


def describe(change: Change, seat: Seat, rival: str = "") -> str:
    """What happened on the table, naming only cards that the seat can see."""
    before, event, after = change
    if isinstance(event, TookPile):
        return pile_taken(event, after, seat, rival)
    if not isinstance(event, Moved):
        return ""
    text, held = _move_words(before, event.move, after, seat, rival), before.players[seat].hand
    for card in after.players[seat].hand:
        if card not in held:
            text += " " + _now_held(card)
    return text.strip()


def retell(change: Change, seat: Seat, rival: str = "") -> Notice | None:
    """For a replay, which also has a frame for what did not move a card."""
    match change.event:
        case Relaid(why):
            return Notice(str(_RELAID[why]))
        case Hinted(whose) if whose is seat:
            return Notice(_("A hint was given."))
        case Moved() | TookPile():
            return Notice(describe(change, seat, rival))
    return setback(change.event, seat, change.before.rules, rival)


def pile_taken(event: TookPile, table: Table, seat: Seat, rival: str = "") -> str:
    """Who ends a round of Spit with which centre pile."""
    taken, left = len(table.centre[event.pile]), len(table.centre[1 - event.pile])
    if event.seat is seat:
        # Translators: In this and the next three, the count is of the cards in a pile.
        took = ngettext("You took the pile of %(count)d.", "You took the pile of %(count)d.", taken)
        gets = ngettext(
            "%(other)s gets the pile of %(count)d.", "%(other)s gets the pile of %(count)d.", left
        )
    else:
        took = ngettext(
            "%(other)s took the pile of %(count)d.", "%(other)s took the pile of %(count)d.", taken
        )
        gets = ngettext("You get the pile of %(count)d.", "You get the pile of %(count)d.", left)
    who = names(rival)
    return f"{fill(took, who | {'count': taken})} {fill(gets, who | {'count': left})}"


def _too_far(card: Card, top: Card) -> str:
    steps = gap(card.rank, top.rank)
    sentence = ngettext(
        # Translators: Steps round the circle of ranks: a 9 is 3 steps from a 6.
        "%(card.The)s is %(count)d step from %(top.the)s.",
        "%(card.The)s is %(count)d steps from %(top.the)s.",
        steps,
    )
    return fill(sentence, pair(card, top) | {"count": steps})


def _needs(top: Card, rules: Rules) -> str:
    low, high = map(rank_name, neighbours(top.rank))
    sentence = (
        _("This pile needs %(low)s, %(same)s or %(high)s.")
        if rules.doubles
        else _("This pile needs %(low)s or %(high)s.")
    )
    return fill(sentence, {"low": low, "same": rank_name(top.rank), "high": high})


def _move_words(before: Table, move: Move, after: Table, seat: Seat, rival: str) -> str:
    match move:
        case Play(mover, card, pile):
            return _played(card, before.tops[pile], "" if mover is seat else names(rival)["other"])
        case Draw(mover):
            return "" if mover is seat else fill(_("%(other)s drew a card."), names(rival))
        case Fill(mover, card):
            sentence = (
                _("You moved %(card.the)s into a space.")
                if mover is seat
                else _("%(other)s moved %(card.the)s into a space.")
            )
            return fill(sentence, names(rival) | {"card": card_name(card)})
        case Flip(shuffled):
            tops = comma_list(card_name(pile[0]) for pile in after.centre if pile)
            # Translators: "cards" is a list of the cards that were turned up, each in plain form.
            said = _("Shuffled and flipped: %(cards)s.") if shuffled else _("Flipped: %(cards)s.")
            return said % {"cards": tops}
        case TimeUp():
            return _("Time is up.")


@once_a_language(4096)
def _played(card: Card, top: Card, other: str) -> str:
    sentence = (
        _("%(other)s played %(card.the)s on %(top.the)s.")
        if other
        else _("You played %(card.the)s on %(top.the)s.")
    )
    return fill(sentence, {"other": other, "card": card_name(card), "top": card_name(top)})


@once_a_language(512)
def _now_held(card: Card) -> str:
    return fill(_("You now have %(card.the)s."), {"card": card_name(card)})
