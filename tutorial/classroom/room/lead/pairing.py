"""Who plays whom: neighbours in level, who have not met. It knows nothing of classes."""

from collections.abc import Callable, Collection, Hashable, Sequence
from typing import TypeVar

Player = TypeVar("Player", bound=Hashable)
Round = Collection[frozenset[Hashable]]


def pair_up(
    by_level: Sequence[Player],
    earlier: Sequence[Round],
    may_meet: Callable[[Player, Player], bool] = lambda _one, _other: True,
) -> list[tuple[Player, Player]]:
    """Everyone in a pair. If some must meet again, the oldest rounds are forgotten first."""
    place: dict[Hashable, int] = {player: index for index, player in enumerate(by_level)}
    rounds = [[{place.get(player) for player in pair} for pair in one] for one in earlier]
    for oldest in range(len(rounds) + 1):
        met = {frozenset(pair) for one in rounds[oldest:] for pair in one}

        def fit(one: int, other: int, met: Collection[object] = met) -> bool:
            return frozenset((one, other)) not in met and may_meet(by_level[one], by_level[other])

        mates: dict[int, int] = {}
        everyone = range(len(by_level))
        if all(one in mates or _seat(one, everyone, fit, mates, set()) for one in everyone):
            return [(by_level[one], by_level[mates[one]]) for one in everyone if one < mates[one]]
    raise ValueError(f"these {len(by_level)} players cannot all be paired")


def _seat(
    one: int,
    everyone: range,
    fit: Callable[[int, int], bool],
    mates: dict[int, int],
    asked: set[int],
) -> bool:
    """With the nearest who is free, or else with the nearest whose opponent can find another."""
    asked.add(one)
    for other in sorted(everyone, key=lambda other: (other in mates, abs(other - one))):
        if other not in asked and fit(one, other):
            asked.add(other)
            if other not in mates or _seat(mates[other], everyone, fit, mates, asked):
                mates[one], mates[other] = other, one
                return True
    return False
