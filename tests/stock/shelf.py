from random import Random

from puzzles.making.patterns import mirrored
from puzzles.making.planting import TURNS, from_pattern
from puzzles.position.habits import mindless_solves
from puzzles.position.shapes import shapes_of
from puzzles.position.tree import Spot


def turns_well(pattern, goal):
    """Turning a deal changes which card is highest, and so which mindless rules solve it."""
    turned = (from_pattern(pattern, goal, Random(0), [turn]) for turn in TURNS[::2])
    return sum(not mindless_solves(Spot.opening(one)) for one in turned) >= 3


class Shelf:
    """Patterns of which no two, nor their mirror images, share a shape."""

    def __init__(self):
        self.taken = set()

    def accepts(self, pattern, goal):
        own, mirror = (
            shapes_of(from_pattern(one, goal, Random(0))) for one in (pattern, mirrored(pattern))
        )
        if own & mirror or (own | mirror) & self.taken or not turns_well(pattern, goal):
            return False
        self.taken |= own | mirror
        return True
