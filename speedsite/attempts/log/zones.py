"""The parts of a table, named from one seat's side. North is whoever sits opposite."""

from __future__ import annotations

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from speedsite.rules.cards import CARDS, Card, Pile
from speedsite.rules.layouts import HAND_SIZE
from speedsite.rules.table import Seat, Table


class Zone(StrEnum):
    HAND = "hand"
    DRAW = "draw"
    NORTH_HAND = "north-hand"
    NORTH_DRAW = "north-draw"
    CENTRE = "centre"
    SIDE = "side"


class Place(NamedTuple):
    zone: Zone
    number: int = 0

    def __str__(self) -> str:
        return f"{self.zone}-{self.number}"

    @classmethod
    def read(cls, text: str) -> Place:
        """Reads "centre-1". Raises ValueError."""
        zone, _dash, number = text.rpartition("-")
        return cls(Zone(zone), int(number))


Mark = Card | Zone | Place
"""A way to point at something on the table."""


def read_mark(text: str) -> Mark:
    """One of "7S", "draw" and "centre-1"."""
    return CARDS.get(text) or (Place.read(text) if text[-1].isdecimal() else Zone(text))


def read_marks(text: str) -> tuple[Mark, ...]:
    return tuple(map(read_mark, text.split()))


def zones_of(table: Table, seat: Seat) -> dict[Zone, tuple[Pile, ...]]:
    own, other = table.players[seat], table.players[seat.other]
    return {
        Zone.HAND: own.slots,
        Zone.DRAW: (own.draw,),
        Zone.NORTH_HAND: other.slots,
        Zone.NORTH_DRAW: (other.draw,),
        Zone.CENTRE: table.centre,
        Zone.SIDE: table.side,
    }


@cache
def places_in(zone: Zone) -> tuple[Place, ...]:
    """As many as any zone has."""
    return tuple(Place(zone, number) for number in range(HAND_SIZE))


def places_of(table: Table, seat: Seat) -> dict[Place, Pile]:
    places: dict[Place, Pile] = {}
    for zone, piles in zones_of(table, seat).items():
        places.update(zip(places_in(zone), piles, strict=False))
    return places


def marks_of(place: Place, pile: Pile) -> tuple[Mark, ...]:
    """All that a place goes by, the most exact first."""
    return (*pile[:1], place, place.zone)
