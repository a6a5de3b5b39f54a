"""Simulated learners, who see only the cards and take as long as their habits make them."""

from collections import Counter
from random import Random

import pytest

from puzzles.drill.facts import Weakness, extra_turns, ring_of, samples_of
from puzzles.drill.kinds import DrillKind
from puzzles.drill.run import Run
from tests.support.drills import fitting
from tests.support.sprints import RANKS

LEARNERS = 60


def runs(seed, count, slowness=lambda _step: 1, slips=lambda _step: 0.04):
    """For each run, the steps asked, such as "KA", and what is then said to be weak."""
    rng, earlier = Random(seed), []
    for _run in range(count):
        run, spent, asked = Run(extras=extra_turns(samples_of(earlier))), 0, []
        while spent < run.allowed:
            run.move_on(DrillKind.MINUTE, rng)
            card, top = fitting(run.questions[0].hand.split(), run.questions[0].centre.split())
            asked.append(step := top[0] + card[0])
            lapse = 2.5 if rng.random() < 0.03 else 1
            spent += (took := int(1300 * rng.lognormvariate(0, 0.2) * slowness(step) * lapse))
            run.answer(DrillKind.MINUTE, is_right=rng.random() >= slips(step), took=took)
        earlier.insert(0, run.answers)
        yield asked, ring_of(samples_of(earlier)).weakness


def slow_on(start):
    return lambda step: 2 if step.startswith(start) else 1


def test_a_slow_rank_comes_half_as_often_again_in_the_second_run_and_is_named():
    often = told = 0
    for seed in range(LEARNERS):
        rank = seed % 13
        _first, (asked, weakness) = runs(seed, 2, slow_on(RANKS[rank]))
        often += sum(step[0] == RANKS[rank] for step in asked) >= 1.5 * len(asked) / 13
        told += bool(weakness and weakness.top == rank + 1 and weakness.is_slow)
        assert len({step[0] for step in asked}) == 13
    assert min(often, told) >= 0.95 * LEARNERS


def test_one_slow_direction_is_named_as_a_step():
    named = Counter([*runs(seed, 3, slow_on("KA"))][-1][1] for seed in range(LEARNERS))
    assert named[Weakness(13, 1, is_slow=True)] >= 0.9 * LEARNERS


def test_a_step_that_is_mostly_missed_is_named():
    def slips(step):
        return 0.9 if step == "AK" else 0.03

    named = Counter([*runs(seed, 3, slips=slips)][-1][1] for seed in range(LEARNERS))
    assert named[Weakness(1, 13, is_slow=False)] >= 0.85 * LEARNERS


def test_an_even_learner_is_told_of_no_weak_step_in_19_runs_of_20():
    told = [weakness for seed in range(LEARNERS) for _asked, weakness in runs(seed, 5)]
    assert sum(map(bool, told)) <= len(told) / 20


@pytest.mark.parametrize("kind", DrillKind)
def test_exactly_one_card_fits_one_pile_and_all_26_steps_come(kind):
    run, rng, steps = Run(), Random(1), set()
    for _question in range(600):
        run.move_on(kind, rng)
        hand, tops = run.questions[0].hand.split(), run.questions[0].centre.split()
        card, top = fitting(hand, tops)
        steps.add(top[0] + card[0])
        assert len({*hand, *tops}) == (4 if kind == "untimed" else 7)
    assert len(steps) == 26
