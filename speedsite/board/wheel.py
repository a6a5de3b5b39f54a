"""The ranks as a circle, showing what fits, how far off a try was, or the path of a chain."""

from itertools import pairwise
from math import cos, sin, tau
from typing import NamedTuple

from speedsite.attempts.contract.scene import Wheel
from speedsite.board.words import rank_sign
from speedsite.rules.cards import KING, RANKS, gap, neighbours

RIM, TRACK = 47, 32


class Figure(NamedTuple):
    ranks: list[tuple[str, str, str, str]]
    """Each one's sign, x, y and role."""
    paths: list[tuple[str, str, str]]
    steps: int | None


def wheel_of(marks: Wheel | None) -> Figure:
    wheel = marks or Wheel()
    ranks = [(rank_sign(rank), *_point(rank, RIM), _role(wheel, rank)) for rank in RANKS]
    paths = [_spiral(path, TRACK - 3 * lane) for lane, path in enumerate(wheel.paths)]
    steps = gap(wheel.top, wheel.tried) if wheel.tried else None
    if steps:
        paths = [_spiral((wheel.top, wheel.tried), TRACK)]
    return Figure(ranks, paths, steps)


def _role(wheel: Wheel, rank: int) -> str:
    if rank == wheel.tried and gap(rank, wheel.top) != 1:
        return "tried"
    if rank == wheel.top:
        return "top"
    if wheel.top and not wheel.paths and rank in neighbours(wheel.top):
        return "fits"
    return "visited" if any(rank in path for path in wheel.paths) else ""


def _spiral(path: tuple[int, ...], radius: float) -> tuple[str, str, str]:
    """An arc through the ranks, and its end. It steps inward where it turns, to stay readable."""
    parts = ["M{} {}".format(*_point(path[0], radius))]
    was_clockwise = None
    for start, end in pairwise(path):
        clockwise = (end - start) % KING <= KING // 2
        if was_clockwise not in (None, clockwise):
            radius = max(radius - 6, 6)
            parts.append("L{} {}".format(*_point(start, radius)))
        was_clockwise = clockwise
        parts.append(f"A{radius} {radius} 0 0 {clockwise:d} " + " ".join(_point(end, radius)))
    return "".join(parts), *_point(path[-1], radius)


def _point(rank: int, radius: float) -> tuple[str, str]:
    angle = tau * (rank - 1) / KING
    return f"{radius * sin(angle):.1f}", f"{-radius * cos(angle):.1f}"
