"""A puzzle's rating before anyone has tried it, from what makes it hard."""

from math import log2

from puzzles.making.recipes import Foils
from puzzles.position.positions import Position

BASE = 400
A_HALVING_OF_LUCK = 100
A_PLAY = 45
FOR_LOOKING_AHEAD = 150
"""For a puzzle that looking one move ahead does not solve."""
FOR_MORE_TO_WATCH = 100
"""For North's hand, or four piles."""
JOKER_HALVINGS = 1.5
"""A joker fits everywhere, so chance wastes it far more often than a person does."""


def starting_rating(position: Position, foils: Foils) -> int:
    halvings = -log2(position.solution.luck) - JOKER_HALVINGS * position.has_joker
    return round(
        BASE
        + A_HALVING_OF_LUCK * halvings
        + A_PLAY * position.length
        + FOR_LOOKING_AHEAD * (foils is Foils.LOOKING_AHEAD)
        + FOR_MORE_TO_WATCH * (bool(position.north) or len(position.piles) > 2)
    )
