"""Where every card lies, and which of them a seat may see."""

from __future__ import annotations

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from speedsite.rules.cards import BACK, Pile
from speedsite.rules.layouts import Rules


class Seat(IntEnum):
    YOU = 0
    NORTH = 1

    @property
    def other(self) -> Seat:
        return NORTH if self is YOU else YOU


YOU, NORTH = SEATS = (Seat.YOU, Seat.NORTH)


class Player(NamedTuple):
    slots: tuple[Pile, ...]
    """Five places whose top cards can be played: one card each in a hand, more in Spit."""
    draw: Pile = ()
    played: int = 0

    @property
    def hand(self) -> Pile:
        return tuple([slot[0] for slot in self.slots if slot])

    @property
    def held(self) -> int:
        return sum(map(len, self.slots))


class Table(NamedTuple):
    rules: Rules
    players: tuple[Player, Player]
    centre: tuple[Pile, ...]
    side: tuple[Pile, ...] = ()
    started: bool = True
    time_up: bool = False

    @property
    def you(self) -> Player:
        return self.players[YOU]

    @property
    def north(self) -> Player:
        return self.players[NORTH]

    @property
    def tops(self) -> Pile:
        """The card that shows on each centre pile; BACK where none does."""
        return tuple([pile[0] if pile and self.started else BACK for pile in self.centre])

    def cards_left(self, seat: Seat) -> int:
        """What the seat must still get rid of. Spit cards do not count."""
        player = self.players[seat]
        return player.held + (0 if self.rules.layout.has_stock else len(player.draw))

    def with_player(self, seat: Seat, player: Player) -> Table:
        return self._replace(players=(player, self.north) if seat is YOU else (self.you, player))

    def seen_by(self, seat: Seat, *, open_draw: bool = False, open_other: bool = False) -> Table:
        """The same table with BACK in place of every card that the seat cannot see."""
        rules, players, centre, side, started, time_up = self
        you, north = [
            Player(
                _masked(slots, tops_show=owner is seat or open_other or rules.layout.has_stock),
                draw if open_draw and owner is seat else (BACK,) * len(draw),
                played,
            )
            for owner, (slots, draw, played) in zip(SEATS, players, strict=True)
        ]
        return Table(
            rules, (you, north), _masked(centre, tops_show=started), _masked(side), started, time_up
        )

    def seen_by_both(self) -> Table:
        """For two people at one screen: each hand as its owner sees it."""
        you, north = (self.seen_by(seat).players[seat] for seat in SEATS)
        return self.seen_by(SEATS[0])._replace(players=(you, north))

    def face_down(self) -> Table:
        """The same table with BACK in place of every card."""
        you, north = (
            Player(_masked(slots), (BACK,) * len(draw), played)
            for slots, draw, played in self.players
        )
        centre, side = _masked(self.centre), _masked(self.side)
        return self._replace(players=(you, north), centre=centre, side=side)


@lru_cache(maxsize=4096)
def _masked(piles: tuple[Pile, ...], *, tops_show: bool = False) -> tuple[Pile, ...]:
    if tops_show:
        return tuple([pile[:1] + (BACK,) * (len(pile) - 1) for pile in piles])
    return tuple([(BACK,) * len(pile) for pile in piles])
