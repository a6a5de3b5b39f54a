"""Three cards in a row say what fits more plainly than the whole circle of ranks."""

from speedsite.attempts.contract.scene import Notice
from speedsite.rules.cards import RANK_LETTERS, card, neighbours
from speedsite.rules.table import Table


def with_strip(notice: Notice, table: Table) -> Notice:
    """The same words, with the strip in place of the wheel."""
    if not (notice.wheel and (rank := notice.wheel.top)):
        return notice
    suit = next((top.suit for top in table.tops if top.rank == rank), "S")
    low, high = neighbours(rank)
    strip = tuple(card(RANK_LETTERS[one - 1] + suit) for one in (low, rank, high))
    return notice._replace(wheel=None, strip=strip)
