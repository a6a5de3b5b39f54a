"""Every daily of a year, checked by code that shares nothing with the solver but the engine."""

from collections import defaultdict
from datetime import date, timedelta
from functools import partial
from multiprocessing import get_context
from time import process_time

from puzzles.daily.schedule import puzzle_on
from puzzles.formats import format_of
from puzzles.making.recipes import Level
from puzzles.position.themes import crux_of
from tests.bench.report import percentile, table
from tests.support.brute_force import faults_of, solutions

FIRST = date(2027, 1, 1)


def checked(level, number):
    began = process_time()
    puzzle = puzzle_on(FIRST + timedelta(days=number), level)
    ms, crux, found = (process_time() - began) * 1000, crux_of(puzzle), solutions(puzzle)
    faults = faults_of(puzzle, looking_ahead=level is not Level.EASY)
    is_faulty = bool(faults) or crux[1:] not in found.key_moves
    return str(format_of(puzzle).name), ms, is_faulty, crux.theme, found.shapes


def run():
    times, faults, closest, themes = defaultdict(list), defaultdict(int), {}, defaultdict(int)
    for level in Level:
        last_seen = {}
        with get_context("fork").Pool() as pool:
            year = pool.map(partial(checked, level), range(365), chunksize=7)
        for number, (name, ms, is_faulty, theme, shapes) in enumerate(year):
            times[level.label, name].append(ms)
            faults[level.label, name] += is_faulty
            themes[theme.label] += 1
            for shape in shapes:
                if shape in last_seen:
                    closest[level] = min(closest.get(level, 365), number - last_seen[shape])
                last_seen[shape] = number
    rows = [
        (*map(str, row), len(ms), faults[row], percentile(ms, 0.5), max(ms))
        for row, ms in times.items()
    ]
    table(("Level", "Format", "Dailies", "Faulty", "Median ms", "Worst ms"), rows)
    table(
        ("Level", "Fewest days between two of a shape"),
        [(one.label, closest.get(one, "No repeat")) for one in Level],
    )
    table(("Theme", "Dailies"), sorted(themes.items(), key=lambda item: -item[1]))
