"""A puzzle's cards: read as people type them, checked, and written for its address."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from django.utils.translation import gettext as _

from puzzles.solver import Solution, Solver
from speedsite.attempts.viewer import OPENER
from speedsite.board.words import SUIT_SIGNS, card_sign
from speedsite.rules.cards import CARDS, Card, Pile
from speedsite.rules.layouts import HAND_SIZE
from speedsite.rules.legal import plays
from speedsite.rules.moves import Play
from speedsite.rules.notation import position
from speedsite.rules.table import Table
from speedsite.web.typed import cleaned

FIELDS = ("hand", "piles", "draw", "north")
MOST_DRAW = 15
LONGEST_FIELD = 300

_SUIT_LETTERS = str.maketrans(
    {sign: letter for letter, sign in SUIT_SIGNS.items()}
    | dict(zip("♤♡♢♧❤", "SHDCH", strict=True))
    # Phones send a suit as an emoji, with this invisible mark after it.
    | dict.fromkeys("\ufe0e\ufe0f", "")
)
_LETTER = r"[^\s,;./|+-]"
_CARD = re.compile(r"(10|[2-9TJQKA]) ?([SHDC])")
# Cards may run together, as in 7S8C. A word that only begins like one, as 7SX does, is no card.
_WORD = re.compile(rf"(?P<cards>(?:{_CARD.pattern})+)(?!{_LETTER})|{_LETTER}+")


class PositionError(ValueError):
    """The message names the cause, for the person who typed it."""


class UnfinishedError(PositionError):
    """Nothing is wrong but that cards are missing. The guidance says which to choose next."""

    def __init__(self, cause: str, guidance: str) -> None:
        super().__init__(cause)
        self.guidance = guidance


@dataclass(frozen=True)
class Position:
    hand: Pile
    piles: Pile
    draw: Pile = ()
    north: Pile = ()

    @property
    def shut_out(self) -> bool:
        return bool(self.north)

    @cached_property
    def table(self) -> Table:
        hand, piles, draw, north = (" ".join(getattr(self, name)) for name in FIELDS)
        return position(hand, piles, draw=draw, north=north)

    @property
    def solver(self) -> Solver:
        return _solver_for(self)

    @cached_property
    def solution(self) -> Solution:
        return self.solver.solve(self.table)

    def is_on_course(self, table: Table) -> bool:
        """Whether the puzzle can still be solved from there."""
        if self.shut_out:
            return bool(self.solver.solve(table).best)
        return self.longest_from(table) == self.solution.best

    def longest_from(self, table: Table) -> int:
        """The longest chain still possible, counting the plays so far."""
        return table.players[OPENER].played + self.solver.solve(table).best

    def best_chain(self) -> list[Play]:
        return self.solver.best_chain(self.table)

    @property
    def query(self) -> str:
        return "&".join(
            f"{name}={','.join(pile)}" for name in FIELDS if (pile := getattr(self, name))
        )


@lru_cache(maxsize=16)
def _solver_for(position: Position) -> Solver:
    """Only a few are kept, as a rich position's solver can hold a megabyte."""
    return Solver(position.table, OPENER, shut_out=position.shut_out)


@lru_cache(maxsize=2048)
def from_query(query: str) -> Position:
    """Reads `Position.query` back. The cache keeps a puzzle's solution between its moves."""
    parts = dict(part.split("=") for part in query.split("&"))
    return Position(*(read_cards(parts.get(name, "")) for name in FIELDS))


def read_position(typed: Mapping[str, str]) -> Position:
    found = Position(*(read_cards(typed.get(name, "")) for name in FIELDS))
    if fault := _too_many(found):
        raise PositionError(fault)
    _require_enough(found)
    if fault := _unplayable(found):
        raise PositionError(fault)
    return found


def read_cards(typed: str) -> Pile:
    if len(typed) > LONGEST_FIELD:
        raise PositionError(_("That is too much text: %d letters at most.") % LONGEST_FIELD)
    found = []
    for word in read_words(typed):
        if not isinstance(word, Card):
            message = _("“%s” is not a card here. Write a rank and a suit, like 7S, 10d or Q♥.")
            raise PositionError(message % word[:20])
        found.append(word)
    return tuple(found)


def read_words(typed: str) -> Iterator[Card | str]:
    """Each card in the text, and each word that is not one."""
    text = cleaned(typed[:LONGEST_FIELD]).translate(_SUIT_LETTERS).upper()
    for word in _WORD.finditer(text):
        if word["cards"]:
            for rank, suit in _CARD.findall(word[0]):
                yield CARDS[rank.replace("10", "T") + suit]
        else:
            yield word[0]


def _too_many(found: Position) -> str | None:
    counts = Counter(found.hand + found.piles + found.draw + found.north)
    if repeated := [card for card, count in counts.items() if count > 1]:
        return _("The %s is repeated. A deck has each card only once.") % card_sign(repeated[0])
    if len(found.hand) > HAND_SIZE:
        return _("The hand has %d cards. It can hold five at most.") % len(found.hand)
    if len(found.piles) > 2:
        return _not_two_piles(found)
    if len(found.draw) > MOST_DRAW:
        return _("The draw pile has %d cards. It can hold 15 at most.") % len(found.draw)
    if len(found.north) > HAND_SIZE:
        return _("North's hand has %d cards. It can hold five at most.") % len(found.north)
    return None


def _require_enough(found: Position) -> None:
    if not found.hand:
        guidance = _("Choose one to five cards for the hand.")
        raise UnfinishedError(_("The hand is empty. Give it one to five cards."), guidance)
    if not found.piles:
        guidance = _("When the hand is ready, choose two cards for the centre piles.")
        raise UnfinishedError(_not_two_piles(found), guidance)
    if len(found.piles) == 1:
        guidance = _("Choose one more card for the centre piles.")
        raise UnfinishedError(_not_two_piles(found), guidance)


def _not_two_piles(found: Position) -> str:
    return _("A puzzle needs two centre piles, and this has %d.") % len(found.piles)


def _unplayable(found: Position) -> str | None:
    if not plays(found.table, OPENER):
        return _("There is no legal move: no card in the hand fits a centre pile.")
    if found.shut_out and not found.solution.best:
        return _("This shut-out is impossible: every chain ends with a play left for North.")
    return None
