"""What ranks, cards and seats are called. Each is a `Noun`, as even a number has a gender."""

from django.utils.translation import pgettext, pgettext_lazy

from speedsite.languages.grammar import Noun, fill, noun
from speedsite.languages.remembering import once_a_language
from speedsite.rules.cards import Card
from speedsite.rules.moves import Play
from speedsite.rules.table import Seat, Table

_RANKS = (
    # Translators: List every form that your sentences ask for, and the same for each rank.
    pgettext_lazy("noun: rank", "joker | the: the joker | a: a joker"),
    pgettext_lazy("noun: rank", "ace | the: the ace | a: an ace"),
    pgettext_lazy("noun: rank", "2 | the: the 2 | a: a 2"),
    pgettext_lazy("noun: rank", "3 | the: the 3 | a: a 3"),
    pgettext_lazy("noun: rank", "4 | the: the 4 | a: a 4"),
    pgettext_lazy("noun: rank", "5 | the: the 5 | a: a 5"),
    pgettext_lazy("noun: rank", "6 | the: the 6 | a: a 6"),
    pgettext_lazy("noun: rank", "7 | the: the 7 | a: a 7"),
    pgettext_lazy("noun: rank", "8 | the: the 8 | a: an 8"),
    pgettext_lazy("noun: rank", "9 | the: the 9 | a: a 9"),
    pgettext_lazy("noun: rank", "10 | the: the 10 | a: a 10"),
    pgettext_lazy("noun: rank", "jack | the: the jack | a: a jack"),
    pgettext_lazy("noun: rank", "queen | the: the queen | a: a queen"),
    pgettext_lazy("noun: rank", "king | the: the king | a: a king"),
)
_CARDS = (
    _RANKS[0],
    pgettext_lazy(
        "noun: card",
        # Translators: Cards need the same forms as ranks. "suit" is a noun, and may have forms too.
        "ace of %(suit)s | the: the ace of %(suit)s | a: an ace of %(suit)s",
    ),
    pgettext_lazy("noun: card", "2 of %(suit)s | the: the 2 of %(suit)s | a: a 2 of %(suit)s"),
    pgettext_lazy("noun: card", "3 of %(suit)s | the: the 3 of %(suit)s | a: a 3 of %(suit)s"),
    pgettext_lazy("noun: card", "4 of %(suit)s | the: the 4 of %(suit)s | a: a 4 of %(suit)s"),
    pgettext_lazy("noun: card", "5 of %(suit)s | the: the 5 of %(suit)s | a: a 5 of %(suit)s"),
    pgettext_lazy("noun: card", "6 of %(suit)s | the: the 6 of %(suit)s | a: a 6 of %(suit)s"),
    pgettext_lazy("noun: card", "7 of %(suit)s | the: the 7 of %(suit)s | a: a 7 of %(suit)s"),
    pgettext_lazy("noun: card", "8 of %(suit)s | the: the 8 of %(suit)s | a: an 8 of %(suit)s"),
    pgettext_lazy("noun: card", "9 of %(suit)s | the: the 9 of %(suit)s | a: a 9 of %(suit)s"),
    pgettext_lazy("noun: card", "10 of %(suit)s | the: the 10 of %(suit)s | a: a 10 of %(suit)s"),
    pgettext_lazy(
        "noun: card", "jack of %(suit)s | the: the jack of %(suit)s | a: a jack of %(suit)s"
    ),
    pgettext_lazy(
        "noun: card", "queen of %(suit)s | the: the queen of %(suit)s | a: a queen of %(suit)s"
    ),
    pgettext_lazy(
        "noun: card", "king of %(suit)s | the: the king of %(suit)s | a: a king of %(suit)s"
    ),
)
_SUITS = {
    "S": pgettext_lazy("noun: suit", "spades"),
    "H": pgettext_lazy("noun: suit", "hearts"),
    "D": pgettext_lazy("noun: suit", "diamonds"),
    "C": pgettext_lazy("noun: suit", "clubs"),
}


@once_a_language(256)
def rank_name(rank: int) -> Noun:
    return noun(str(_RANKS[rank]))


def rank_label(rank: int) -> str:
    """Standing alone, as on a button."""
    return fill("%(card.Plain)s", {"card": rank_name(rank)})


@once_a_language(1024)
def card_name(card: Card) -> Noun:
    suit = noun(str(_SUITS.get(card.suit, "")))
    return noun(fill(str(_CARDS[card.rank]), {"suit": suit}))


def pair(card: Card, top: Card) -> dict[str, str]:
    """Fills in a sentence about playing this card on that one."""
    return {"card": rank_name(card.rank), "top": rank_name(top.rank)}


def cards_of(play: Play, table: Table) -> dict[str, str]:
    """As `pair`, with their suits, for a play that is about to be made."""
    return {"card": card_name(play.card), "top": card_name(table.tops[play.pile])}


def names(rival: str = "") -> dict[str, str]:
    """Whoever sits opposite is the robot North, unless they have another name."""
    return {"other": rival or _north()}


def colours(seat: Seat) -> dict[str, str]:
    """Nobody types a name, so two people go by the colours of their lanes."""
    both = _colours()
    return {"own": both[seat], "other": both[seat.other]}


@once_a_language(16)
def _north() -> Noun:
    # Translators: The name of the player opposite, who is a friendly robot.
    return noun(pgettext("noun: player", "North"))


@once_a_language(16)
def _colours() -> tuple[Noun, Noun]:
    return (
        # Translators: A player's name, after their colour, as in a board game.
        noun(pgettext("noun: player", "Yellow")),
        # Translators: A player's name, after their colour, as in a board game.
        noun(pgettext("noun: player", "Blue")),
    )
