"""New centre cards: at the start, and whenever both seats are stuck."""

from random import Random

from speedsite.rules.cards import Pile
from speedsite.rules.layouts import WhenStuck
from speedsite.rules.moves import Flip
from speedsite.rules.table import SEATS, Table


def to_shuffle(table: Table) -> Pile:
    """The cards that the next flip must shuffle first; often none."""
    if not table.started:
        return ()
    match table.rules.layout.when_stuck:
        case WhenStuck.RESHUFFLE:
            return sum(table.centre + table.side, ())
        case WhenStuck.FLIP_SIDES if not all(table.side):
            return sum((*(pile[1:] for pile in table.centre), *table.side), ())
    return ()


def next_flip(table: Table, rng: Random) -> Flip:
    loose = to_shuffle(table)
    return Flip(tuple(rng.sample(loose, len(loose))))


def flipped(table: Table, shuffled: Pile) -> Table:
    match table.rules.layout.when_stuck:
        case WhenStuck.SPIT:
            return _spit(table)._replace(started=True)
        case _ if not table.started:
            return table._replace(started=True)
        case WhenStuck.RESHUFFLE:
            stacks = len(table.centre)
            centre = tuple((card,) for card in shuffled[:stacks])
            return table._replace(centre=centre, side=(shuffled[stacks:],))
    return _turn_sides(_rebuild_sides(table, shuffled) if shuffled else table)


def _rebuild_sides(table: Table, shuffled: Pile) -> Table:
    left = (len(shuffled) + 1) // 2
    return table._replace(
        centre=tuple(pile[:1] for pile in table.centre), side=(shuffled[:left], shuffled[left:])
    )


def _turn_sides(table: Table) -> Table:
    return table._replace(
        centre=tuple(side[:1] + pile for side, pile in zip(table.side, table.centre, strict=True)),
        side=tuple(side[1:] for side in table.side),
    )


def _spit(table: Table) -> Table:
    centre = tuple(table.players[seat].draw[:1] + table.centre[seat] for seat in SEATS)
    you, north = (player._replace(draw=player.draw[1:]) for player in table.players)
    return table._replace(players=(you, north), centre=centre)
