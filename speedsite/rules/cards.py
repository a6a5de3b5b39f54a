"""Cards, their notation and the circle of ranks."""

from __future__ import annotations

from functools import cache

RANK_LETTERS = "A23456789TJQK"
SUITS = "SHDC"
ACE, KING = 1, 13
RANKS = range(ACE, KING + 1)


class Card(str):
    """A card is its own notation, such as "7S". Jokers and backs have rank 0 and no suit."""

    rank: int
    suit: str

    def __init__(self, code: str) -> None:
        self.rank = RANK_LETTERS.find(code[0]) + 1
        self.suit = code[1] if self.rank else ""


Pile = tuple[Card, ...]
"""Top card first."""

DECK: Pile = tuple(Card(rank + suit) for suit in SUITS for rank in RANK_LETTERS)
JOKERS: Pile = (Card("X1"), Card("X2"))
BACK = Card("??")
"""Stands in for a card that the viewer may not see. It fits nothing."""

CARDS: dict[str, Card] = {card: card for card in DECK + JOKERS}


class NotationError(ValueError):
    """The text is not a card, a move or a table."""


def card(code: str) -> Card:
    (found,) = cards(code)
    return found


def cards(codes: str) -> Pile:
    """Read exact notation: cards("7S TD X1")."""
    try:
        return tuple([CARDS[code] for code in codes.split()])
    except KeyError as error:
        raise NotationError(f"{error} is not a card; write them like 7S, TD or X1") from None


def neighbours(rank: int) -> tuple[int, int]:
    """The ranks one below and one above, round the circle."""
    return (rank - 2) % KING + 1, rank % KING + 1


def gap(rank: int, other: int) -> int:
    """Steps between two ranks, the short way round the circle."""
    steps = abs(rank - other)
    return min(steps, KING - steps)


def fits(played: Card, top: Card, *, doubles: bool = False) -> bool:
    if played.rank and top.rank:
        return gap(played.rank, top.rank) == 1 or (doubles and played.rank == top.rank)
    return BACK not in (played, top)


@cache
def fitting(top: Card, doubles: bool) -> frozenset[Card]:
    """Every card that fits on this one."""
    return frozenset(one for one in CARDS.values() if fits(one, top, doubles=doubles))
