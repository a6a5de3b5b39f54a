"""Points for a small line chart over time."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil
from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 30, 310, 10, 110
MOST_POINTS = 60


class Plot(NamedTuple):
    points: list[tuple[str, str]]
    lowest: int
    highest: int
    first: datetime
    last: datetime
    first_value: float
    last_value: float


def plot(series: Sequence[tuple[datetime, float]], band: int = 0) -> Plot | None:
    """The latest results, oldest first and evenly spaced. One result makes no line.

    The scale begins at 0, or with a `band` runs between the multiples of it around the results.
    """
    series = series[-MOST_POINTS:]
    if len(series) < 2:
        return None
    values = [value for _when, value in series]
    lowest, highest = 0, ceil(max(values))
    if band:
        lowest, highest = int(min(values) // band) * band, (highest // band + 1) * band
    points = [
        (
            f"{LEFT + (RIGHT - LEFT) * index / (len(series) - 1):.1f}",
            f"{BOTTOM - (BOTTOM - TOP) * (value - lowest) / (highest - lowest):.1f}",
        )
        for index, (_when, value) in enumerate(series)
    ]
    return Plot(points, lowest, highest, series[0][0], series[-1][0], series[0][1], series[-1][1])
