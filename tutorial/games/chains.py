"""The chain that a seat could see: its own face-up cards against the centre, with no refill."""

from dataclasses import replace

from speedsite.rules.engine import apply
from speedsite.rules.layouts import Rules
from speedsite.rules.moves import Play
from speedsite.rules.table import YOU, Player, Seat, Table

_NOBODY = Player(())


def hand_alone(table: Table, seat: Seat) -> Table:
    """A table for the solver, with the seat's cards as yours."""
    slots = tuple(slot[:1] for slot in table.players[seat].slots)
    centre = tuple(pile[:1] for pile in table.centre)
    return Table(Rules(doubles=table.rules.doubles), (Player(slots), _NOBODY), centre)


def without_refill(alone: Table, play: Play) -> Table:
    return apply(alone, replace(play, seat=YOU))
