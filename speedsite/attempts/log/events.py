"""All that can happen in an attempt. `at` is milliseconds on the game clock."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from speedsite.attempts.log.mistakes import Mistake
from speedsite.attempts.log.zones import Place
from speedsite.rules.cards import Card, Pile
from speedsite.rules.engine import apply
from speedsite.rules.moves import Move, Play, Refusal
from speedsite.rules.table import Seat, Table

Answer = int | Place | Pile
"""An option chosen, a place tapped or some cards ticked."""


class Why(StrEnum):
    DEAL = "deal"
    UNDO = "undo"
    RESTART = "restart"
    REWIND = "rewind"


@dataclass(frozen=True)
class Event:
    """Two are equal if the same thing happened, at whatever time."""

    at: int = field(default=0, compare=False, kw_only=True)


@dataclass(frozen=True)
class Moved(Event):
    move: Move


@dataclass(frozen=True)
class Relaid(Event):
    why: Why
    table: Table


@dataclass(frozen=True)
class SeatEvent(Event):
    """It leaves the table as it was, and concerns one seat alone."""

    seat: Seat


@dataclass(frozen=True)
class Refused(SeatEvent):
    move: Move
    refusal: Refusal


@dataclass(frozen=True)
class LostRace(SeatEvent):
    play: Play
    beaten_by: Card


@dataclass(frozen=True)
class PickedNothing(SeatEvent):
    pass


@dataclass(frozen=True)
class Answered(SeatEvent):
    answer: Answer
    mistake: Mistake | None = None
    """None for a right answer."""


@dataclass(frozen=True)
class DeadEnd(SeatEvent):
    mistake: Mistake


@dataclass(frozen=True)
class Hinted(SeatEvent):
    stage: int
    """From 1."""


@dataclass(frozen=True)
class TookPile(SeatEvent):
    pile: int


class Change(NamedTuple):
    before: Table
    event: Event
    after: Table


def change_by(event: Event, table: Table) -> Change:
    match event:
        case Moved(move):
            return Change(table, event, apply(table, move))
        case Relaid(_why, laid):
            return Change(table, event, laid)
    return Change(table, event, table)


def history(table: Table, events: Iterable[Event]) -> Iterator[Change]:
    for event in events:
        yield (change := change_by(event, table))
        table = change.after


def mover(event: Event) -> Seat | None:
    """Who played, drew or filled. A flip and the end of time are nobody's."""
    return getattr(event.move, "seat", None) if isinstance(event, Moved) else None
