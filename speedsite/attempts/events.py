"""The log of an attempt: one line for each thing that happened."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from speedsite.rules.cards import CARDS
from speedsite.rules.engine import apply
from speedsite.rules.moves import Move, Reason, Refusal
from speedsite.rules.notation import read_move, read_table
from speedsite.rules.table import Table


class Kind(StrEnum):
    MOVE = "move"
    """text: the move. detail: the card that a play covered."""
    REFUSED = "refused"
    """text: the move. detail: the reason, then the cards that it concerns."""
    RACE = "race"
    """text: the play that came too late. detail: the card that beat it."""
    RESET = "reset"
    """text: why the table was laid anew. detail: the table."""
    WRONG = "wrong"
    """text: the slip. detail: the answer given."""
    HINT = "hint"
    """text: the stage, from 1."""
    NOTE = "note"


class Event(NamedTuple):
    at: int
    """Milliseconds on the game clock."""
    kind: Kind
    text: str = ""
    detail: str = ""

    @property
    def line(self) -> str:
        return f"{self.at}\t{self.kind}\t{self.text}\t{self.detail}\n"

    @property
    def move(self) -> Move:
        return read_move(self.text)

    @property
    def refusal(self) -> Refusal:
        reason, *concerned = self.detail.split()
        return Refusal(Reason(reason), *(CARDS[code] for code in concerned))


def read_event(line: str) -> Event:
    at, kind, text, detail = line.split("\t")
    return Event(int(at), Kind(kind), text, detail)


def history(table: Table, events: Iterable[Event]) -> Iterator[tuple[Table, Event, Table]]:
    """Each event, between the table before it and the table after it."""
    for event in events:
        before = table
        if event.kind is Kind.MOVE:
            table = apply(table, event.move)
        elif event.kind is Kind.RESET:
            table = read_table(event.detail)
        yield before, event, table
