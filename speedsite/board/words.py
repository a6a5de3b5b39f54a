"""Cards, events and refusals in words that a seven-year-old knows."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from speedsite.attempts.events import (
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
from speedsite.attempts.scene import Notice, Wheel
from speedsite.board.nouns import card_name as card_name
from speedsite.board.nouns import names as names
from speedsite.board.nouns import pair as pair
from speedsite.board.nouns import rank_name as rank_name
from speedsite.rules.cards import RANK_LETTERS, Card, gap, neighbours
from speedsite.rules.layouts import Rules
from speedsite.rules.moves import Draw, Fill, Flip, Move, Play, Reason, Refusal, TimeUp
from speedsite.rules.table import Seat, Table

SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_REFUSALS = {
    Reason.SAME_RANK: gettext_lazy(
        "%(card)s on %(top)s is the same, so it does not fit. This pile needs %(needs)s."
    ),
    Reason.TOO_FAR: gettext_lazy(
        "The %(card)s is %(gap)s steps from the %(top)s. This pile needs %(needs)s."
    ),
    Reason.PLAY_EXISTS: gettext_lazy("No flip yet! Your %(card)s fits on the %(top)s."),
    Reason.DRAW_FIRST: gettext_lazy("No flip yet! You have room for more cards. Draw first."),
    Reason.FILL_FIRST: gettext_lazy("Not yet! Move your %(card)s into the empty space first."),
    Reason.OTHER_CAN_MOVE: gettext_lazy("No flip yet! %(other)s can still go."),
    Reason.HAND_FULL: gettext_lazy("You have five cards, so your hand is full. Play one first."),
    Reason.NOTHING_TO_DRAW: gettext_lazy("There is nothing to draw. Play on with what you have."),
    Reason.LONE_CARD: gettext_lazy("Nothing is under the %(card)s, so moving it does not help."),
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
    return _("Play the %(card)s on the %(top)s.") % {
        "card": card_name(play.card),
        "top": card_name(table.tops[play.pile]),
    }


def explain(refusal: Refusal, rules: Rules, seat: Seat, rival: str = "") -> Notice:
    reason, card, top = refusal.reason, refusal.card, refusal.top
    facts: dict[str, object] = {"card": rank_name(card.rank)} if card else {}
    wheel = None
    if card and top:
        low, high = map(rank_name, neighbours(top.rank))
        either = _("%(low)s, %(same)s or %(high)s") if rules.doubles else _("%(low)s or %(high)s")
        needs = either % {"low": low, "same": rank_name(top.rank), "high": high}
        facts |= pair(card, top) | {"needs": needs, "gap": gap(card.rank, top.rank)}
        wheel = Wheel(top.rank, card.rank) if card.rank and top.rank else None
    text = _REFUSALS[reason] % (facts | names(seat, rival))
    return Notice(text[0].upper() + text[1:], "bad", wheel)


def setback(event: Event | None, seat: Seat, rules: Rules, rival: str = "") -> Notice | None:
    """What to tell the seat if the event is a move of theirs that did not happen."""
    match event:
        case SeatEvent(whose) if whose is not seat:
            return None
        case Refused(refusal=refusal):
            return explain(refusal, rules, seat, rival)
        case LostRace():
            return Notice(_("%(other)s got there first. Look again!") % names(seat, rival))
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
    if new := ", ".join([card_name(one) for one in after.players[seat].hand if one not in held]):
        text += " " + _("You now have the %s.") % new
    return text.strip()


def retell(change: Change, seat: Seat) -> Notice | None:
    """For a replay, which also has a frame for what did not move a card."""
    match change.event:
        case Relaid(why):
            return Notice(str(_RELAID[why]))
        case Hinted(whose) if whose is seat:
            return Notice(_("A hint was given."))
        case Moved() | TookPile():
            return Notice(describe(change, seat))
    return setback(change.event, seat, change.before.rules)


def pile_taken(event: TookPile, table: Table, seat: Seat, rival: str = "") -> str:
    """Who ends a round of Spit with which centre pile."""
    own = event.pile if event.seat is seat else 1 - event.pile
    sizes = names(seat, rival) | {
        "yours": len(table.centre[own]),
        "theirs": len(table.centre[1 - own]),
    }
    if event.seat is seat:
        return _("You took the pile of %(yours)d. %(other)s gets the pile of %(theirs)d.") % sizes
    return _("%(other)s took the pile of %(theirs)d. You get the pile of %(yours)d.") % sizes


def _move_words(before: Table, move: Move, after: Table, seat: Seat, rival: str) -> str:
    match move:
        case Play(mover, card, pile):
            return (
                _("You played the %(card)s on the %(top)s.")
                if mover is seat
                else _("%(other)s played the %(card)s on the %(top)s.")
            ) % {"card": card_name(card), "top": card_name(before.tops[pile]), **names(seat, rival)}
        case Draw(mover):
            return "" if mover is seat else _("%(other)s drew a card.") % names(seat, rival)
        case Fill(mover, card):
            return (
                _("You moved the %(card)s into a space.")
                if mover is seat
                else _("%(other)s moved the %(card)s into a space.")
            ) % {"card": card_name(card), **names(seat, rival)}
        case Flip(shuffled):
            tops = ", ".join(card_name(pile[0]) for pile in after.centre if pile)
            return (_("Shuffled and flipped: %s.") if shuffled else _("Flipped: %s.")) % tops
        case TimeUp():
            return _("Time is up.")
