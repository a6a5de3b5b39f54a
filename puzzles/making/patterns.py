"""Sound deals, as ranks alone, for the generator to vary. Good ones are too rare to find in time.

No two of a level have a solution of the same shape, so the dailies take them in turn.
"""

from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from speedsite.rules.cards import RANK_LETTERS

STOCK = Path(__file__).with_name("patterns.txt")
_MIRROR = str.maketrans(RANK_LETTERS, RANK_LETTERS[::-1])


def mirrored(pattern: str) -> str:
    """Every step up becomes a step down, so it is as hard as before, in another shape."""
    return pattern.translate(_MIRROR)


class Stocked(NamedTuple):
    """A line of the stock."""

    format: str
    level: str
    pattern: str
    """The ranks of each of a position's fields: "467/5K/8//"."""
    rating: int
    """Its starting rating, written down because solving the whole stock takes a second."""

    @property
    def name(self) -> str:
        """Short enough for an attempt's source, and the same in any stock that has the pattern."""
        return f"{crc32(f'{self.format} {self.pattern}'.encode()):08x}"

    @property
    def both_ways(self) -> tuple[str, str]:
        return self.pattern, mirrored(self.pattern)


@cache
def stocked() -> list[Stocked]:
    lines = map(str.split, STOCK.read_text().splitlines())
    return [Stocked(slug, level, pattern, int(rating)) for slug, level, pattern, rating in lines]


@cache
def stock() -> dict[tuple[str, str], list[str]]:
    """By format and level."""
    found = defaultdict(list)
    for line in stocked():
        found[line.format, line.level].append(line.pattern)
    return {key: [*patterns, *map(mirrored, patterns)] for key, patterns in found.items()}
