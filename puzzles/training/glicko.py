"""Glicko-2, by the steps of Mark Glickman's "Example of the Glicko-2 system".

Of the two packages for it, `glicko2` puts the rating where step 5 needs the deviation, and
`glicko2-py` has had a single beta release.
"""

from collections.abc import Sequence
from math import exp, hypot, log, pi, sqrt
from typing import NamedTuple

SCALE = 400 / log(10)
TAU = 0.5
"""Limits how fast the volatility changes."""
PRECISION = 1e-6


class Rating(NamedTuple):
    value: float
    deviation: float
    volatility: float = 0.06

    def after(self, games: Sequence[tuple["Rating", bool]]) -> "Rating":
        """One rating period. Each game is an opponent, and whether they were beaten."""
        information = surprise = 0.0
        for opponent, won in games:
            weight = 1 / sqrt(1 + 3 * (opponent.deviation / SCALE / pi) ** 2)
            expected = 1 / (1 + exp(weight * (opponent.value - self.value) / SCALE))
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (won - expected)
        phi = self.deviation / SCALE
        volatility = _volatility(self.volatility, phi**2 + 1 / information, surprise / information)
        phi = 1 / sqrt(1 / hypot(phi, volatility) ** 2 + information)
        return Rating(self.value + SCALE * phi**2 * surprise, SCALE * phi, volatility)


def _volatility(before: float, variance: float, improvement: float) -> float:
    """Step 5, which finds a root by the Illinois method."""
    start, excess = log(before**2), improvement**2 - variance

    def f(x: float) -> float:
        return exp(x) * (excess - exp(x)) / (2 * (variance + exp(x)) ** 2) - (x - start) / TAU**2

    a, b = start, log(excess) if excess > 0 else start - TAU
    while excess <= 0 and f(b) < 0:
        b -= TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > PRECISION:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return exp(a / 2)
