"""Search for patterns until each format and level has enough, adding them to the generator's stock.

Run `python -m tests.bench.stock`. Dailies that are not yet stored will change.
"""

import os
from random import Random
from time import process_time

import django

WANTED = 27
"""With their mirror images, more than a year of one weekday."""


def run():
    from puzzles.formats import CHAIN, FORMATS, GO_OUT
    from puzzles.generator import generate
    from puzzles.habits import mindless_solves
    from puzzles.ladder import BETWEEN_LEVELS
    from puzzles.patterns import STOCK, mirrored, stock
    from puzzles.planting import from_pattern, pattern_of
    from puzzles.recipes import Level
    from puzzles.shapes import shapes_of
    from puzzles.spots import Spot

    rng = Random()

    def shapes(slug, pattern):
        return shapes_of(from_pattern(pattern, FORMATS[slug].goal, rng))

    def turns_well(slug, pattern):
        """Turning a deal changes which card is highest."""
        turned = (from_pattern(pattern, FORMATS[slug].goal, rng) for _turn in range(6))
        return sum(not mindless_solves(Spot.opening(one)) for one in turned) >= 3

    def pool(slug, level):
        """Patterns in one pool share no shape. Easy dailies have only two formats."""
        return slug if level == Level.EASY and FORMATS[slug] not in (CHAIN, GO_OUT) else level

    recipes = {(slug, level): FORMATS[slug].recipes[level] for slug in FORMATS for level in Level}
    recipes |= {(CHAIN.slug, name): recipe for name, recipe in BETWEEN_LEVELS.items()}
    counts = dict.fromkeys(recipes, 0)
    taken = {pool(*key): set() for key in counts}
    for (slug, level), patterns in stock().items():
        counts[slug, level] = len(patterns) // 2
        taken[pool(slug, level)].update(*(shapes(slug, one) for one in patterns))
    # Easy has few shapes. Those of its dailies are all but used up.
    wanted = {key: 10 if key[1] == Level.EASY else WANTED for key in counts}
    spent = dict.fromkeys(counts, 0.0)
    while short := [key for key in counts if counts[key] < wanted[key]]:
        slug, level = key = min(short, key=spent.get)
        began = process_time()
        pattern = pattern_of(generate(recipes[key], rng))
        own, mirror = shapes(slug, pattern), shapes(slug, mirrored(pattern))
        is_new = not own & mirror and not (own | mirror) & taken[pool(*key)]
        if is_new and turns_well(slug, pattern):
            taken[pool(*key)] |= own | mirror
            counts[key] += 1
            with STOCK.open("a") as file:
                file.write(f"{slug} {level} {pattern}\n")
        spent[key] += process_time() - began
    STOCK.write_text(
        "".join(sorted(STOCK.read_text().splitlines(True), key=lambda line: line.split()[:2]))
    )


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    run()
