"""Which puzzle each date gets. It follows from the date alone, whatever else has been stored."""

from datetime import date
from random import Random

from puzzles.formats import CHAIN, GO_OUT, WEEK
from puzzles.formats.base import Format
from puzzles.making.generator import generate
from puzzles.making.recipes import Level
from puzzles.position.positions import Position

_WEEKS = dict.fromkeys(Level, WEEK) | {
    Level.EASY: (CHAIN, GO_OUT, CHAIN, CHAIN, GO_OUT, CHAIN, GO_OUT)
}


def format_on(day: date, level: Level) -> Format:
    return _WEEKS[level][day.weekday()]


def puzzle_on(day: date, level: Level) -> Position:
    """A format's days take its patterns in turn, so a shape returns only after all the others."""
    kind, week = format_on(day, level), _WEEKS[level]
    turn = (day - date.min).days // 7 * week.count(kind) + week[: day.weekday()].count(kind)
    recipe = kind.recipe(level)
    todays = recipe._replace(patterns=[recipe.patterns[turn % len(recipe.patterns)]])
    return generate(todays, Random(f"daily:{day}:{level}"))
