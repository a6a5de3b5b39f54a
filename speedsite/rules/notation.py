"""Tables and moves as text: for lessons, tests and the stored log."""

from functools import lru_cache

from speedsite.rules.cards import NotationError, Pile, card, cards
from speedsite.rules.layouts import HAND_SIZE, LAYOUTS, STANDARD, Rules
from speedsite.rules.moves import Draw, Fill, Flip, Move, Play, TimeUp
from speedsite.rules.table import NORTH, YOU, Player, Table

_SEATS = {"you": YOU, "north": NORTH}
_SWITCHES = ("jokers", "doubles", "draw_one", "end_when_stuck")


def position(
    hand: str = "",
    centre: str = "",
    *,
    draw: str = "",
    north: str = "",
    north_draw: str = "",
    side: str | None = None,
    rules: Rules = STANDARD,
    started: bool = True,
) -> Table:
    """Lay out any table: position("5H 7S", "6D JC", side="4S 5D / TD 2H").

    Without a slash each card is a pile of its own. With slashes, each part is one pile,
    top card first, and may be empty.
    """

    def piles(text: str) -> tuple[Pile, ...]:
        return _read_piles(text) if "/" in text else tuple((one,) for one in cards(text))

    def player(held: str, waiting: str) -> Player:
        slots = piles(held)
        if len(slots) > HAND_SIZE:
            raise NotationError(f"{held!r} needs more than {HAND_SIZE} places")
        return Player(slots + ((),) * (HAND_SIZE - len(slots)), cards(waiting))

    sides = ((),) * len(rules.layout.side) if side is None else _read_piles(side)
    players = (player(hand, draw), player(north, north_draw))
    return Table(rules, players, piles(centre), sides, started)


@lru_cache(maxsize=1024)
def read_move(text: str) -> Move:
    """One of "you 7S 0", "north draw", "you 7S fill 2", "flip" (and its shuffle), "time"."""
    match text.split():
        case ["flip", *shuffled]:
            return Flip(cards(" ".join(shuffled)))
        case ["time"]:
            return TimeUp()
        case [seat, "draw"] if seat in _SEATS:
            return Draw(_SEATS[seat])
        case [seat, code, pile] if seat in _SEATS and pile.isdecimal():
            return Play(_SEATS[seat], card(code), int(pile))
        case [seat, code, "fill", slot] if seat in _SEATS and slot.isdecimal():
            return Fill(_SEATS[seat], card(code), int(slot))
    raise NotationError(f"{text!r} is not a move; write one like 'you 7S 0' or 'flip'")


def write_move(move: Move) -> str:
    match move:
        case Play(seat, played, pile):
            return f"{seat.name.lower()} {played} {pile}"
        case Draw(seat):
            return f"{seat.name.lower()} draw"
        case Fill(seat, moved, slot):
            return f"{seat.name.lower()} {moved} fill {slot}"
        case Flip(shuffled):
            return " ".join(("flip", *shuffled))
        case TimeUp():
            return "time"


def write_table(table: Table) -> str:
    """The stored form: rules, counters, each seat's places and draw pile, centre, side."""
    rules, (you, north), centre, side, started, time_up = table
    switches = [name for name in _SWITCHES if getattr(rules, name)]
    parts = (
        " ".join((rules.layout.slug, str(rules.timer or 0), *switches)),
        f"{started:d} {time_up:d} {you.played} {north.played}",
        *map(_write_piles, ((*you.slots, you.draw), (*north.slots, north.draw), centre, side)),
    )
    return "|".join(parts)


def read_table(text: str) -> Table:
    rules_text, counters, *zones = text.split("|")
    rules = _read_rules(rules_text)
    started, time_up, your_plays, north_plays = map(int, counters.split())
    you, north, centre, side = map(_read_piles, zones)
    players = (Player(you[:-1], you[-1], your_plays), Player(north[:-1], north[-1], north_plays))
    side = side[: len(rules.layout.side)]
    return Table(rules, players, centre, side, bool(started), bool(time_up))


@lru_cache(maxsize=256)
def _read_rules(text: str) -> Rules:
    slug, timer, *switches = text.split()
    return Rules(LAYOUTS[slug], timer=int(timer) or None, **dict.fromkeys(switches, True))


@lru_cache(maxsize=4096)
def _read_piles(text: str) -> tuple[Pile, ...]:
    return tuple(map(cards, text.split("/")))


def _write_piles(piles: tuple[Pile, ...]) -> str:
    return "/".join(map(" ".join, piles))
