"""A worksheet's six puzzles, and the code that ties it to its answer key.

A code is a seed, then a check on the cards that the seed gave. Another generator gives other cards
and so another check, which keeps a printed sheet from ever being shown the wrong answers.
"""

import re
from contextlib import suppress
from random import Random
from typing import NamedTuple

from django.core import signing

from puzzles.formats.base import Format
from puzzles.making.generator import generate
from puzzles.making.recipes import Level
from puzzles.position.positions import Position, from_query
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


def sheet_for(kind: Format, level: Level, code: str, cards: str = "") -> Sheet | None:
    """None if that code's cards cannot be dealt again. Its `signed_cards` spare the dealing."""
    with suppress(signing.BadSignature):
        queries = signing.loads(cards, salt=_salt(kind, level, code))
        return Sheet(code, [from_query(query) for query in queries])
    if len(code) == HALF:
        return None
    sheet = dealt(kind, level, code[:HALF])
    return sheet if sheet.code == code else None


def in_place_of(kind: Format, level: Level, code: str) -> Sheet:
    """A sheet whose code looks nothing like the one that is lost."""
    return dealt(kind, level, _letters(code))


def signed_cards(kind: Format, level: Level, sheet: Sheet) -> str:
    queries = [position.query for position in sheet.positions]
    return signing.dumps(queries, salt=_salt(kind, level, sheet.code), compress=True)


def _salt(kind: Format, level: Level, code: str) -> str:
    return f"worksheet {kind.slug} {level} {code}"


def _letters(text: str) -> str:
    return "".join(Random(text).choices(ALPHABET, k=HALF))
