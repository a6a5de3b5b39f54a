import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.generator import RECIPES, Level, generate, level_by_luck
from puzzles.ladder import RUNGS, Height
from puzzles.positions import Position, read_position
from puzzles.solver import Solver, solve
from puzzles.themes import Theme, themes_of
from speedsite.rules.cards import DECK, JOKERS
from speedsite.rules.engine import apply
from speedsite.rules.layouts import Rules
from speedsite.rules.legal import plays
from speedsite.rules.notation import position
from speedsite.rules.table import NORTH, YOU

KNOWN = (Path(__file__).parents[1] / "data/chains.jsonl").read_text().splitlines()
CLOSE_RANKS = [card for card in DECK if card[0] in "QKA234"]


def every_chain(table, chance=1.0):
    """Brute force through the engine: the table at the end of each chain, and its chance."""
    options = plays(table, YOU)
    if not options:
        yield table, chance
    for play in options:
        yield from every_chain(apply(table, play), chance / len(options))


@pytest.mark.parametrize("row", [*map(json.loads, KNOWN)])
def test_known_positions(row):
    table = position(row["hand"], row["centre"], draw=row["draw"])
    assert solve(table, YOU).best == len(Solver(table, YOU).best_chain(table)) == row["best"]
    assert solve(table, YOU).luck == pytest.approx(row["luck"], abs=1e-6)


@given(st.permutations(CLOSE_RANKS), st.integers(1, 5), st.integers(0, 3))
def test_the_solver_agrees_with_brute_force(deck, held, draws):
    table = Position(tuple(deck[:held]), tuple(deck[5:7]), tuple(deck[7 : 7 + draws])).table
    ends = list(every_chain(table))
    best = max(end.you.played for end, _ in ends)
    assert solve(table, YOU)[:2] == (
        best,
        pytest.approx(sum(p for end, p in ends if end.you.played == best)),
    )
    keeping = {
        play
        for play in plays(table, YOU)
        if any(end.you.played == best for end, _ in every_chain(apply(table, play)))
    }
    assert set(Solver(table, YOU).best_plays(table)) == keeping


@given(st.permutations(CLOSE_RANKS), st.integers(0, 2), st.integers(1, 2))
def test_shut_outs_agree_with_brute_force(deck, draws, norths):
    puzzle = Position(*map(tuple, (deck[:5], deck[5:7], deck[7 : 7 + draws], deck[-norths:])))
    ends = every_chain(puzzle.table)
    wins = [(end, p) for end, p in ends if not end.you.hand or not plays(end, NORTH)]
    assert puzzle.solution.best == bool(wins)
    if wins:
        assert puzzle.solution.luck == pytest.approx(sum(p for _, p in wins))
        assert puzzle.solution.shortest == min(end.you.played for end, _ in wins)


@given(st.permutations([*CLOSE_RANKS[::2], *JOKERS]), st.booleans())
def test_jokers_doubles_and_four_piles_agree_with_brute_force(deck, doubles):
    table = position(" ".join(deck[:3]), " ".join(deck[3:7]), rules=Rules(doubles=doubles))
    assert solve(table, YOU).best == max(end.you.played for end, _ in every_chain(table))


@pytest.mark.parametrize("theme", Theme)
@pytest.mark.parametrize(
    ("level", "draws", "lengths", "luck", "shortest"),
    [
        (Level.EASY, range(3), range(3, 6), 0.5, 2),
        (Level.MEDIUM, [5], range(6, 10), 0.25, 4),
        (Level.HARD, range(16), range(12, 21), 0.03, 8),
    ],
)
def test_generated_puzzles_lie_in_their_band(level, draws, lengths, luck, shortest, theme):
    for seed in range(3):
        puzzle = generate(RECIPES[level], Random(seed), theme)
        assert len(puzzle.draw) in draws and puzzle.solution.luck <= luck
        assert theme in themes_of(puzzle)
        if theme is Theme.SHUT_OUT:
            assert puzzle.solution.best and puzzle.solution.shortest >= shortest
        else:
            assert puzzle.solution.best in lengths


@pytest.mark.parametrize(
    ("hand", "piles", "themes"),
    [
        ("AS 2C", "KD 7H", [Theme.ROUND_THE_ACE]),
        ("3S 9C", "2D 8H", [Theme.BOTH_PILES]),
        ("8S 7C", "7D KH", [Theme.TURNING_BACK]),
        ("6S 5C 4D", "5D KH", [Theme.TURNING_BACK]),
        ("6S 5C 4D 3H", "5D KH", [Theme.TURNING_BACK, Theme.RIGHT_ORDER, Theme.DEAD_END]),
        ("4S 3C 6D 7H 8H", "5D KH", [Theme.DEAD_END]),
    ],
)
def test_themes_come_from_the_solutions(hand, piles, themes):
    assert themes_of(read_position({"hand": hand, "piles": piles})) == themes


def test_difficulty_goes_by_luck_alone():
    levels = [level_by_luck(luck) for luck in (0.51, 0.5, 0.25, 0.03)]
    assert levels == [None, Level.EASY, Level.MEDIUM, Level.HARD]


def test_every_rung_can_be_generated():
    assert all(generate(rung, Random(1)).solution.best in rung.lengths for rung in RUNGS)


@pytest.mark.parametrize("ability", [4, 6, 8])
def test_the_ladder_settles_where_three_in_four_are_solved(ability):
    rng, results, height = Random(ability), [], Height()
    for _puzzle in range(2000):
        results.append(rng.random() < 1 / (1 + 2 ** (height.rung - ability - 1)))
        height = height.after(solved=results[-1])
    assert sum(results) / len(results) == pytest.approx(0.75, abs=0.03)
