"""Sound deals, as ranks alone, for the generator to vary. Good ones are too rare to find in time.

No two of a level have a solution of the same shape, so the dailies take them in turn.
"""

from collections import defaultdict
from functools import cache
from pathlib import Path

from speedsite.rules.cards import RANK_LETTERS

STOCK = Path(__file__).with_name("patterns.txt")
_MIRROR = str.maketrans(RANK_LETTERS, RANK_LETTERS[::-1])


def mirrored(pattern: str) -> str:
    """Every step up becomes a step down, so it is as hard as before, in another shape."""
    return pattern.translate(_MIRROR)


@cache
def stock() -> dict[tuple[str, str], list[str]]:
    """By format and level. A pattern has the ranks of each of a position's fields: "467/5K/8//"."""
    found = defaultdict(list)
    for line in STOCK.read_text().splitlines():
        slug, level, pattern = line.split()
        found[slug, level].append(pattern)
    return {key: [*patterns, *map(mirrored, patterns)] for key, patterns in found.items()}
