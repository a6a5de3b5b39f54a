"""The 26 facts, and what some samples say about them. No Django and no clock."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from math import comb, log, sqrt
from statistics import fmean, median, median_low, pstdev
from typing import NamedTuple

from speedsite.rules.cards import RANKS, neighbours

USUAL = 100
"""A sample's pace is a percentage of its run's median time, so that any runs can be pooled."""
SLOW = 130
WRONG_COUNTS_AS = 200
FEWEST_TIMES = 5
"""In a run, for its median to mean anything."""
RECENT = 8
"""How many of a learner's samples count, for each fact."""
MOST_REPEATS, MOST_EXTRA_TURNS = 3, 13

_FEWEST_TO_NAME, _FEWEST_OTHERS = 3, 15
_LEAST_SPREAD = 0.1
# There are 39 steps and ranks that chance could single out, so the bar for naming one is high.
_SURE_DEVIATIONS, _SURE_CHANCE = 3.4, 0.0005


class Fact(NamedTuple):
    """A step from the rank on the pile to the rank above or below it."""

    top: int
    is_up: bool

    @property
    def answer(self) -> int:
        return neighbours(self.top)[self.is_up]


FACTS = tuple(Fact(top, is_up) for top in RANKS for is_up in (False, True))
"""Stored runs name a fact by its place here."""


class Answer(NamedTuple):
    """One tap, as its run keeps it."""

    fact: int
    is_right: bool
    ms: int
    """0 in a drill with no clock."""


class Sample(NamedTuple):
    is_right: bool
    pace: int | None


Samples = dict[Fact, list[Sample]]


class Grade(StrEnum):
    UNMET = "unmet"
    GOOD = "good"
    SLOW = "slow"
    MISSED = "missed"


class Weakness(NamedTuple):
    top: int
    answer: int | None
    """None if it is both steps from that rank."""
    is_slow: bool
    """Otherwise it is often missed."""


class Ring(NamedTuple):
    grades: tuple[Grade, ...]
    """In the order of `FACTS`."""
    weakness: Weakness | None


def usual_ms(answers: Iterable[Answer]) -> float | None:
    times = [one.ms for one in answers if one.is_right and one.ms]
    return median(times) if len(times) >= FEWEST_TIMES else None


def samples_of(runs: Iterable[Sequence[Answer]], most: int = RECENT) -> Samples:
    """The latest for each fact, from runs that are given newest first."""
    samples: Samples = {fact: [] for fact in FACTS}
    for answers in runs:
        usual = usual_ms(answers)
        for fact, is_right, ms in reversed(answers):
            pace = max(round(USUAL * ms / usual), 1) if usual and ms and is_right else None
            samples[FACTS[fact]].append(Sample(is_right, pace))
    return {fact: found[:most] for fact, found in samples.items()}


def extra_turns(samples: Samples) -> list[int]:
    """The facts to ask again in each round of all 26, once for each repeat."""
    costs = {index: _cost(samples, fact) for index, fact in enumerate(FACTS)}
    worst_first = sorted(costs, key=costs.__getitem__, reverse=True)
    repeats = {index: min(int((costs[index] - USUAL) / 12), MOST_REPEATS) for index in costs}
    return [index for index in worst_first for _ in range(repeats[index])][:MOST_EXTRA_TURNS]


def _cost(samples: Samples, fact: Fact) -> float:
    """The other step from the same rank counts for half, and one usual turn steadies the mean."""
    own, other = (
        [(one.pace or USUAL) if one.is_right else WRONG_COUNTS_AS for one in samples[step]]
        for step in (fact, Fact(fact.top, not fact.is_up))
    )
    return (sum(own) + (sum(other) + USUAL) / 2) / (len(own) + (len(other) + 1) / 2)


def ring_of(samples: Samples) -> Ring:
    grades = tuple(_grade(samples[fact]) for fact in FACTS)
    return Ring(grades, _slowest(samples) or _most_missed(samples))


def _grade(samples: Sequence[Sample]) -> Grade:
    if not samples:
        return Grade.UNMET
    if 3 * _misses(samples) >= len(samples):
        return Grade.MISSED
    paces = [one.pace for one in samples if one.pace]
    return Grade.SLOW if paces and median(paces) >= SLOW else Grade.GOOD


def _misses(samples: Iterable[Sample]) -> int:
    return sum(not one.is_right for one in samples)


def _slowest(samples: Samples) -> Weakness | None:
    """Logarithms, because times are skewed: a slow turn is further from usual than a quick one."""
    logs = {fact: [log(one.pace) for one in samples[fact] if one.pace] for fact in FACTS}
    ranks = [[Fact(top, False), Fact(top, True)] for top in RANKS]
    for groups in (ranks, [[fact] for fact in FACTS]):
        pooled = [(group, [one for fact in group for one in logs[fact]]) for group in groups]
        known = [(_level(own), group, own) for group, own in pooled if len(own) >= _FEWEST_TO_NAME]
        if not known:
            continue
        level, group, own = max(known)
        others = [one for fact in FACTS if fact not in group for one in logs[fact]]
        is_slow = all(logs[fact] and median(logs[fact]) >= log(SLOW) for fact in group)
        if is_slow and len(others) >= _FEWEST_OTHERS:
            error = max(pstdev(others), _LEAST_SPREAD) * sqrt(1 / len(own) + 1 / len(others))
            if level - fmean(others) >= _SURE_DEVIATIONS * error:
                return Weakness(group[0].top, None if group[1:] else group[0].answer, is_slow=True)
    return None


def _level(logs: Sequence[float]) -> float:
    """One lapse of attention must not make a step look slow."""
    return min(fmean(logs), median_low(logs))


def _most_missed(samples: Samples) -> Weakness | None:
    fact = max(FACTS, key=lambda one: _misses(samples[one]))
    missed, asked = _misses(samples[fact]), len(samples[fact])
    others = [one for step in FACTS if step != fact for one in samples[step]]
    if missed < _FEWEST_TO_NAME or len(others) < _FEWEST_OTHERS:
        return None
    if _grade(samples[fact]) is not Grade.MISSED:
        return None
    rate = (_misses(others) + 1) / (len(others) + 2)
    chance = sum(
        comb(asked, count) * rate**count * (1 - rate) ** (asked - count)
        for count in range(missed, asked + 1)
    )
    return Weakness(fact.top, fact.answer, is_slow=False) if chance < _SURE_CHANCE else None
