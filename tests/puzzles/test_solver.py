import json
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.editor.reading import read_position
from puzzles.formats import FORMATS
from puzzles.making.recipes import Level
from puzzles.position.positions import Position
from puzzles.position.solver import Solver, solve
from puzzles.position.themes import Theme, crux_of
from speedsite.rules.cards import DECK, JOKERS
from speedsite.rules.layouts import Rules
from speedsite.rules.legal import plays
from speedsite.rules.notation import position
from speedsite.rules.table import YOU
from tests.support.brute_force import after, every_end, score, tables_of

KNOWN = (Path(__file__).parents[1] / "data/chains.jsonl").read_text().splitlines()
CLOSE_RANKS = [card for card in DECK if card[0] in "QKA234"]


@pytest.mark.parametrize("row", [*map(json.loads, KNOWN)])
def test_known_positions(row):
    table = position(row["hand"], row["centre"], draw=row["draw"])
    assert solve(table, YOU).best == len(Solver(table, YOU).best_chain(table)) == row["best"]
    assert solve(table, YOU).luck == pytest.approx(row["luck"], abs=1e-6)


@pytest.mark.parametrize("slug", FORMATS)
def test_the_solver_agrees_with_brute_force(slug):
    rng, recipe, solved = Random(slug), FORMATS[slug].recipes[Level.MEDIUM], 0
    is_small = recipe.has_joker or recipe.piles == 4
    for _deal in range(200 if recipe.goal.is_going_out else 40):
        deck = iter(rng.sample(CLOSE_RANKS, 20))
        sizes = (rng.randint(1, 4 - is_small), recipe.piles, rng.randint(0, 3 - 2 * is_small))
        sizes += (recipe.north and rng.randint(1, 3), recipe.choices)
        hand, *others = (tuple(islice(deck, size)) for size in sizes)
        puzzle, goal = (
            Position(hand + JOKERS[: recipe.has_joker], *others, recipe.goal),
            recipe.goal,
        )
        tables = tables_of(puzzle)
        ends = [end for table in tables for end in every_end(goal, table, 1 / len(tables))]
        best = max(score(goal, end) for end, _chance in ends)
        assert puzzle.solution.best == best
        if not best:
            continue
        solved += 1
        wins = [(end, chance) for end, chance in ends if score(goal, end) == best]
        assert puzzle.solution.luck == pytest.approx(sum(chance for _end, chance in wins))
        assert puzzle.length == min(end.you.played for end, _chance in wins)
        assert set(puzzle.solver.best_plays(puzzle.opening)) == {
            play
            for play in plays(puzzle.opening, YOU)
            for end, _chance in every_end(goal, after(goal, puzzle.opening, play))
            if score(goal, end) == best
        }
    assert solved >= 10


@given(st.permutations([*CLOSE_RANKS[::2], *JOKERS]), st.booleans())
def test_jokers_doubles_and_four_piles_agree_with_brute_force(deck, doubles):
    table = position(" ".join(deck[:3]), " ".join(deck[3:7]), rules=Rules(doubles=doubles))
    assert solve(table, YOU).best == max(end.you.played for end, _ in every_end("chain", table))


@pytest.mark.parametrize(
    ("hand", "piles", "crux"),
    [
        ("AS 2C QH", "KD 7H", (Theme.ROUND_THE_ACE, 1, 13)),
        ("6S 5C 4D 3H", "5D KH", (Theme.RIGHT_ORDER, 6, 5)),
        ("4S 3C 6D 7H 8H", "5D KH", (Theme.DEAD_END, 6, 5)),
        ("3S 9C", "2D 8H", None),
    ],
)
def test_the_crux_is_a_choice_that_every_solution_makes(hand, piles, crux):
    assert crux_of(read_position({"hand": hand, "piles": piles})) == crux
