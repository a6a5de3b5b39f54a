"""Tables that are shown as pictures."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from speedsite.attempts.contract.viewer import OPENER
from speedsite.rules.deal import deal
from speedsite.rules.engine import apply
from speedsite.rules.layouts import Layout, Rules
from speedsite.rules.moves import Flip
from speedsite.rules.table import Table
from tutorial.lessons.kinds.step import Text


def pictured(table: Table) -> Table:
    """The table as the reader would see it from the near side."""
    return table.seen_by(OPENER)


def dealt(layout: Layout) -> Table:
    """The same deal every time."""
    return deal(Rules(layout), Random(3))


def turned_up(layout: Layout) -> Table:
    return apply(dealt(layout), Flip())


@dataclass(frozen=True)
class Diagram:
    table: Table
    glow: str
    """The cards and zones to light up, split by spaces."""
    alt: Text
    shape: Literal["", "low"] = ""

    @property
    def seen(self) -> Table:
        return pictured(self.table)
