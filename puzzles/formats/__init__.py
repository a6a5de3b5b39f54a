"""The seven formats. A position's own cards and goal say which it is."""

from functools import lru_cache

from puzzles.formats.base import Format
from puzzles.formats.chain import Chain
from puzzles.formats.four_stacks import FourStacks
from puzzles.formats.go_out import GoOut
from puzzles.formats.joker import Joker
from puzzles.formats.missing_card import MissingCard
from puzzles.formats.race import Race
from puzzles.formats.shut_out import ShutOut
from puzzles.position.positions import Position

CHAIN, GO_OUT = Chain(), GoOut()
WEEK: tuple[Format, ...] = (CHAIN, GO_OUT, ShutOut(), Joker(), FourStacks(), MissingCard(), Race())
"""From Monday."""
FORMATS = {one.slug: one for one in WEEK}


@lru_cache(maxsize=2048)
def format_of(position: Position) -> Format:
    """A plain chain is what is left when no other format claims the cards."""
    return next(one for one in reversed(WEEK) if one.covers(position))
