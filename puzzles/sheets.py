"""A worksheet's six puzzles, and the code that ties it to its answer key.

A code is a seed, then a check on the cards that the seed gave. Another generator gives other cards
and so another check, which keeps a printed sheet from ever being shown the wrong answers.
"""

import re
from random import Random
from typing import NamedTuple

from puzzles.formats.base import Format
from puzzles.generator import generate
from puzzles.positions import Position
from puzzles.recipes import Level
from speedsite.learners.codes import ALPHABET, grouped, plain

PUZZLES_A_SHEET = 6
HALF = 4
"""The length of a seed, and of a check. A code from release 0.1 is a seed alone."""


class Sheet(NamedTuple):
    code: str
    positions: list[Position]


def dealt(kind: Format, level: Level, seed: str) -> Sheet:
    rng = Random(f"{level} {seed}")
    positions = [generate(kind.recipe(level), rng) for _puzzle in range(PUZZLES_A_SHEET)]
    check = _letters(" ".join(position.query for position in positions))
    return Sheet(grouped(seed + check), positions)


def read_code(typed: str) -> str | None:
    code = re.sub(r"[\W_]", "", plain(typed))
    return grouped(code) if len(code) in (HALF, 2 * HALF) else None


def sheet_for(kind: Format, level: Level, code: str) -> Sheet:
    """If that code's cards cannot be dealt again, a sheet whose code looks nothing like it."""
    sheet = dealt(kind, level, code[:HALF])
    return sheet if sheet.code == code else dealt(kind, level, _letters(code))


def _letters(text: str) -> str:
    return "".join(Random(text).choices(ALPHABET, k=HALF))
