"""Every daily of a year, checked by code that shares nothing with the solver but the engine."""

from collections import defaultdict
from datetime import date, timedelta

from puzzles.formats import format_of
from puzzles.recipes import Level
from puzzles.schedule import puzzle_on
from puzzles.themes import crux_of
from tests.bench.report import cpu_ms, percentile, table
from tests.support.brute_force import faults_of, solutions

FIRST = date(2027, 1, 1)


def run():
    times, faults, closest, themes = defaultdict(list), defaultdict(int), {}, defaultdict(int)
    for level in Level:
        last_seen = {}
        for number in range(365):
            day, made = FIRST + timedelta(days=number), []
            ms = cpu_ms(lambda day=day, level=level, made=made: made.append(puzzle_on(day, level)))
            (puzzle,) = made
            row = (level.label, format_of(puzzle).name)
            times[row].append(ms)
            faults[row] += bool(faults_of(puzzle, looking_ahead=level is not Level.EASY))
            themes[crux_of(puzzle).theme.label] += 1
            for shape in solutions(puzzle).shapes:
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
