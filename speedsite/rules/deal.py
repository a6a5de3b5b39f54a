"""Laying out a round, and carrying the cards on to the next in a full game of Spit."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from speedsite.rules.cards import DECK, JOKERS, Card, Pile
from speedsite.rules.layouts import Rules
from speedsite.rules.table import NORTH, SEATS, YOU, Player, Seat, Table

Packs = tuple[Pile, Pile]
"""The cards that each seat owns between rounds of Spit."""


def deal(rules: Rules, rng: Random) -> Table:
    """A shuffled table whose centre has yet to be turned up by the first flip."""
    layout = rules.layout
    deck = _shuffled(DECK + JOKERS if rules.jokers else DECK, rng)
    each = sum(layout.hand) + layout.draw + rules.jokers
    you, north = (_lay_out(rules, islice(deck, each)) for _ in SEATS)
    centre = tuple(tuple(islice(deck, size)) for size in layout.centre)
    side = tuple(tuple(islice(deck, size)) for size in layout.side)
    return Table(rules, (you, north), centre, side, started=False)


def take_piles(table: Table, chooser: Seat, pile: int) -> Packs:
    """The chooser takes that centre pile and the other seat the other. On a tie, take your own."""

    def pack(seat: Seat) -> Pile:
        player = table.players[seat]
        taken = table.centre[pile if seat is chooser else 1 - pile]
        return sum(player.slots, player.draw + taken)

    return pack(YOU), pack(NORTH)


def game_winner(packs: Packs) -> Seat | None:
    return next((seat for seat in SEATS if not packs[seat]), None)


def deal_packs(rules: Rules, packs: Packs, rng: Random) -> Table:
    """The next round of Spit. A seat left without spit cards starts no centre pile."""
    you, north = (_lay_out(rules, _shuffled(pack, rng)) for pack in packs)
    return Table(rules, (you, north), centre=((), ()), started=False)


def _shuffled(pile: Pile, rng: Random) -> Iterator[Card]:
    return iter(rng.sample(pile, len(pile)))


def _lay_out(rules: Rules, pack: Iterator[Card]) -> Player:
    """Fill the five places row by row; what remains is the draw pile."""
    depths = rules.layout.hand
    slots: list[Pile] = [()] * len(depths)
    for row in range(max(depths)):
        for index, depth in enumerate(depths):
            if row < depth:
                slots[index] = (*islice(pack, 1), *slots[index])
    return Player(tuple(slots), tuple(pack))
