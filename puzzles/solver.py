"""An exact search for the best chain.

Suits and the order of the piles change nothing, so positions are compared by rank alone.
"""

from functools import cache
from typing import NamedTuple

from speedsite.rules.cards import DECK, JOKERS, fits
from speedsite.rules.engine import apply
from speedsite.rules.layouts import HAND_SIZE
from speedsite.rules.legal import plays
from speedsite.rules.moves import Play
from speedsite.rules.table import YOU, Table

_BITS = 3
"""A hand is one integer, with this many bits to count each rank."""
_ONE_OF = [1 << _BITS * rank for rank in range(14)]
_COUNT = (1 << _BITS) - 1


class Solution(NamedTuple):
    best: int
    """The longest chain. In a shut-out: 1 if it can be done, else 0."""
    luck: float
    """The chance of doing that well by choosing evenly among the legal plays at each step."""
    shortest: int
    """The fewest plays that do that well."""


def solve(table: Table, *, shut_out: bool = False) -> Solution:
    """Only your own cards move. The draw pile must be known, or taken off the table first."""
    fitting = _fitting(table.rules.doubles)
    hand = [card.rank for card in table.you.hand]
    draws = [_ONE_OF[card.rank] for card in table.you.draw]
    # The first play refills a short hand all the way to five; later ones draw a card each.
    first = HAND_SIZE - len(hand) + 1
    refills = [sum(draws[:first]), *draws[first:], *[0] * (HAND_SIZE + 1)]
    north = sum(_ONE_OF[card.rank] for card in table.north.hand)
    gain = 0 if shut_out else 1
    known: dict[tuple[int, tuple[int, ...]], tuple[int, float, int]] = {}

    def search(held: int, tops: tuple[int, ...], depth: int) -> tuple[int, float, int]:
        best, lucky, choices, shortest = -1, 0.0, 0, 0
        refilled = held + refills[depth]
        for pile, top in enumerate(tops):
            for rank, shift in fitting[top]:
                copies = held >> shift & _COUNT
                if not copies:
                    continue
                left = refilled - (1 << shift)
                after = tuple(sorted((rank, *tops[:pile], *tops[pile + 1 :])))
                # The depth joins the key, as it says how much of the draw pile is gone.
                key = (left << 5 | depth, after)
                if (found := known.get(key)) is None:
                    found = known[key] = search(left, after, depth + 1)
                value, luck, length = found
                choices += copies
                if value > best:
                    best, lucky, shortest = value, copies * luck, length
                elif value == best:
                    lucky += copies * luck
                    shortest = min(shortest, length)
        if choices:
            return best + gain, lucky / choices, shortest + 1
        if not shut_out:
            return 0, 1.0, 0
        north_can_play = any(north >> shift & _COUNT for top in tops for _, shift in fitting[top])
        return not north_can_play, 1.0, 0

    tops = tuple(pile[0].rank for pile in table.centre if pile)
    best, luck, shortest = search(sum(_ONE_OF[rank] for rank in hand), tops, 0)
    return Solution(int(best), luck, shortest)


def best_plays(table: Table, *, shut_out: bool = False) -> list[Play]:
    """The plays that give nothing up, the quickest way home first."""
    after = {play: solve(apply(table, play), shut_out=shut_out) for play in plays(table, YOU)}
    best = max((solution.best for solution in after.values()), default=0)
    keeping = [play for play, solution in after.items() if solution.best == best]
    return sorted(keeping, key=lambda play: after[play].shortest)


def best_chain(table: Table, *, shut_out: bool = False) -> list[Play]:
    chain = []
    while options := best_plays(table, shut_out=shut_out):
        chain.append(options[0])
        table = apply(table, options[0])
    return chain


@cache
def _fitting(doubles: bool) -> list[list[tuple[int, int]]]:
    """For each rank on top, the ranks that the rules let follow it, with their place in a hand."""
    by_rank = (JOKERS[0], *DECK[:13])
    return [
        [(card.rank, _BITS * card.rank) for card in by_rank if fits(card, top, doubles=doubles)]
        for top in by_rank
    ]
