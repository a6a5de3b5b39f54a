"""The chains that a seat played, and those that it could see."""

from collections.abc import Iterable
from itertools import takewhile

from speedsite.attempts.events import Event, Moved
from speedsite.attempts.models import Attempt
from speedsite.rules.layouts import Rules
from speedsite.rules.moves import Flip, Play
from speedsite.rules.table import Player, Seat, Table

_NOBODY = Player(())


def hand_alone(table: Table, seat: Seat) -> Table:
    """The seat's face-up cards against the centre, with nothing to draw or turn up."""
    own = Player(tuple(slot[:1] for slot in table.players[seat].slots))
    centre = tuple(pile[:1] for pile in table.centre)
    empty = Table(Rules(doubles=table.rules.doubles), (_NOBODY, _NOBODY), centre)
    return empty.with_player(seat, own)


def chain_so_far(attempt: Attempt, seat: Seat) -> int:
    """Read backwards, and only as far as whatever ended the chain before."""

    def goes_on(event: Event) -> bool:
        return len(chain_lengths([event], seat)) == 1

    return chain_lengths(takewhile(goes_on, attempt.latest(attempt.length)), seat)[0]


def chain_lengths(events: Iterable[Event], seat: Seat) -> list[int]:
    """The seat's plays in a row, from the first event on. A flip or another's play ends a chain."""
    lengths = [0]
    for event in events:
        match event:
            case Moved(Play(mover)) if mover is seat:
                lengths[-1] += 1
            case Moved(Play() | Flip()):
                lengths.append(0)
    return lengths
