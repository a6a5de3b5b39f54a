"""Points for a small line chart over time."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil
from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 30, 310, 10, 110
MOST_POINTS = 60


class Plot(NamedTuple):
    points: list[tuple[str, str]]
    highest: int
    first: datetime
    last: datetime
    first_value: float
    last_value: float


def plot(series: Sequence[tuple[datetime, float]], highest: int = 0) -> Plot | None:
    """The latest results, oldest first and evenly spaced. One result makes no line."""
    series = series[-MOST_POINTS:]
    if len(series) < 2:
        return None
    highest = max(highest, *(ceil(value) for _when, value in series))
    points = [
        (
            f"{LEFT + (RIGHT - LEFT) * index / (len(series) - 1):.1f}",
            f"{BOTTOM - (BOTTOM - TOP) * value / highest:.1f}",
        )
        for index, (_when, value) in enumerate(series)
    ]
    return Plot(points, highest, series[0][0], series[-1][0], series[0][1], series[-1][1])
