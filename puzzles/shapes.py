"""The shape of a solution: each pile's path of steps, such as ("++-", "-").

Suits, starting ranks, which pile is which and the order of plays between piles make no difference.
"""

from collections.abc import Iterable, Iterator

from puzzles.positions import Position
from puzzles.spots import Spot
from speedsite.rules.cards import neighbours
from speedsite.rules.moves import Play

UP, DOWN, JOKER, ON_JOKER = "+", "-", "*", "?"

Shape = tuple[str, ...]


def shape_of(paths: Iterable[str]) -> Shape:
    return tuple(sorted(filter(None, paths)))


def shapes_of(position: Position) -> set[Shape]:
    """Those of all its solutions."""
    seen = set()

    def walk(spot: Spot, paths: Shape) -> Iterator[Shape]:
        if (state := (paths, position.solver.state_of(spot.table))) in seen:
            return
        seen.add(state)
        if not spot.options:
            yield shape_of(paths)
        for play in spot.options:
            if spot.after(play).is_on_course:
                longer = paths[play.pile] + _step(spot, play)
                yield from walk(
                    spot.after(play), (*paths[: play.pile], longer, *paths[play.pile + 1 :])
                )

    return set(walk(Spot.opening(position), ("",) * len(position.piles)))


def _step(spot: Spot, play: Play) -> str:
    rank, top = play.card.rank, spot.table.centre[play.pile][0].rank
    if not (rank and top):
        return ON_JOKER if rank else JOKER
    return UP if rank == neighbours(top)[1] else DOWN
