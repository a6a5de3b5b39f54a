"""An event as a line of the stored log: its time, its name and its parts, split by tabs."""

from functools import lru_cache

from speedsite.attempts.log.events import (
    Answer,
    Answered,
    Change,
    DeadEnd,
    Event,
    Hinted,
    LostRace,
    Moved,
    PickedNothing,
    Refused,
    Relaid,
    TookPile,
    Why,
    history,
)
from speedsite.attempts.log.mistakes import Mistake
from speedsite.attempts.log.zones import Place
from speedsite.rules.cards import NotationError, card, cards
from speedsite.rules.moves import Play, Reason, Refusal
from speedsite.rules.notation import read_move, read_table, write_move, write_table
from speedsite.rules.table import Seat, Table

STRIDE = 6
"""A replay is remembered at every so many events."""


def write_event(event: Event) -> str:
    return "\t".join(map(str, (event.at, *_parts(event))))


@lru_cache(maxsize=4096)
def read_event(line: str) -> Event:
    time, *parts = line.split("\t")
    at = int(time)
    match parts:
        case ["move", move]:
            return Moved(read_move(move), at=at)
        case ["relaid", why, table]:
            return Relaid(Why(why), read_table(table), at=at)
        case [name, seat, *rest]:
            return _read_seat_event(name, Seat(int(seat)), rest, at)
    raise NotationError(f"{line!r} is not an event")


@lru_cache(maxsize=2048)
def read_deal(dealt: str) -> Table:
    return read_table(dealt)


def changes_after(dealt: str, log: str, length: int) -> list[Change]:
    """All that followed the log's first events, without replaying those at every move."""
    lines, known = log.splitlines(), length - length % STRIDE
    table = _table_after(dealt, "\n".join(lines[:known]))
    return list(history(table, map(read_event, lines[known:])))[length - known :]


@lru_cache(maxsize=1024)
def _table_after(dealt: str, log: str) -> Table:
    if not log:
        return read_deal(dealt)
    return changes_after(dealt, log, log.count("\n"))[-1].after


def _parts(event: Event) -> tuple[object, ...]:
    match event:
        case Moved(move):
            return "move", write_move(move)
        case Relaid(why, table):
            return "relaid", why, write_table(table)
        case Refused(seat, move, Refusal(reason, tried, top)):
            return "refused", seat, write_move(move), reason, " ".join(filter(None, (tried, top)))
        case LostRace(seat, play, beaten_by):
            return "race", seat, play.card, play.pile, beaten_by
        case PickedNothing(seat):
            return "nothing", seat
        case Answered(seat, int() | Place() as answer, mistake):
            return "chose" if isinstance(answer, int) else "tapped", seat, answer, mistake or ""
        case Answered(seat, tuple() as ticked, mistake):
            return "ticked", seat, " ".join(map(str, ticked)), mistake or ""
        case DeadEnd(seat, mistake):
            return "dead-end", seat, mistake
        case Hinted(seat, stage):
            return "hint", seat, stage
        case TookPile(seat, pile):
            return "took", seat, pile
    raise TypeError(f"{event} has no stored form")


def _read_seat_event(name: str, seat: Seat, parts: list[str], at: int) -> Event:
    match name, parts:
        case "refused", [move, reason, concerned]:
            return Refused(seat, read_move(move), Refusal(Reason(reason), *cards(concerned)), at=at)
        case "race", [tried, pile, beaten_by]:
            return LostRace(seat, Play(seat, card(tried), int(pile)), card(beaten_by), at=at)
        case "nothing", []:
            return PickedNothing(seat, at=at)
        case "chose" | "tapped" | "ticked", [answer, mistake]:
            made = Mistake(mistake) if mistake else None
            return Answered(seat, _read_answer(name, answer), made, at=at)
        case "dead-end", [mistake]:
            return DeadEnd(seat, Mistake(mistake), at=at)
        case "hint", [stage]:
            return Hinted(seat, int(stage), at=at)
        case "took", [pile]:
            return TookPile(seat, int(pile), at=at)
    raise NotationError(f"{name} {parts} is not an event")


def _read_answer(name: str, text: str) -> Answer:
    if name == "chose":
        return int(text)
    return Place.read(text) if name == "tapped" else cards(text)
