import gc
from random import Random

from puzzles.formats import CHAIN, WEEK
from puzzles.making.generator import generate
from puzzles.making.patterns import stock
from puzzles.making.recipes import Level
from puzzles.position.goals import Goal
from puzzles.position.positions import Position
from puzzles.position.solver import TooRichError, solve
from puzzles.position.themes import CHAIN_THEMES
from puzzles.training.levels import EXTRA_LEVELS
from speedsite.rules.cards import DECK, JOKERS
from speedsite.rules.table import YOU
from tests.bench.report import cpu_ms, percentile, table

KINDS = {
    "two piles": (2, 0, Goal.CHAIN),
    "four piles": (4, 0, Goal.CHAIN),
    "four piles and two jokers": (4, 2, Goal.CHAIN),
    "a race on four piles, with two jokers": (4, 2, Goal.RACE),
}
"""The piles, the jokers and the goal."""
CHANGES = 300


def laid_out(cards, piles=2, goal=Goal.CHAIN):
    hand, draw, tops = cards[:5], cards[5:20], cards[20 : 20 + piles]
    north = cards[-5:] if goal is Goal.RACE else []
    return Position(*map(tuple, (hand, tops, draw, north)), goal=goal)


def solving_ms(position):
    return cpu_ms(solve, position.table, YOU, position.goal)


def slowest_position(rng, piles, jokers, goal):
    """Climb towards the slowest that is not refused, from cards of a few neighbouring ranks."""
    worst, worst_ms = None, 0
    for ranks in (8, 9) if goal is Goal.RACE else (6, 7):
        cards = [card for card in DECK if card.rank <= ranks]
        rng.shuffle(cards)
        cards[10:10], best_ms = JOKERS[:jokers], 0
        for _change in range(CHANGES):
            tried = cards.copy()
            first = rng.randrange(len(cards))
            second = rng.randrange(20)
            tried[first], tried[second] = tried[second], tried[first]
            if not all(card.rank for card in tried[20:]):
                continue
            try:
                ms = solving_ms(laid_out(tried, piles, goal))
            except TooRichError:
                # Only a start that is itself refused wanders on.
                cards = cards if best_ms else tried
                continue
            if ms > best_ms:
                cards, best_ms = tried, ms
        if best_ms > worst_ms:
            worst, worst_ms = laid_out(cards, piles, goal), best_ms
    return worst


def run():
    # A collection would make a quick position look like the slowest.
    gc.disable()
    solving(Random())
    gc.enable()
    generation(Random())


def solving(rng):
    hard = CHAIN.recipe(Level.HARD)
    slowest = {name: slowest_position(rng, *kind) for name, kind in KINDS.items()}
    positions = {
        "A random position, 15 draw cards": [laid_out(rng.sample(DECK, 22)) for _ in range(5000)],
        "A hard puzzle": [generate(hard, rng) for _ in range(100)],
        **{f"The slowest found: {name}": [one] * 5 for name, one in slowest.items()},
    }
    timings = {name: [*map(solving_ms, some)] for name, some in positions.items()}
    rows = [(name, percentile(ms, 0.5), percentile(ms, 0.99)) for name, ms in timings.items()]
    table(("Solve", "Median CPU ms", "p99"), rows)
    for name, position in slowest.items():
        print(f"\nSlowest, {name}: {position.query}")


def generation(rng):
    """In CPU time, so that other work on the machine counts for little."""
    orders = {one.name: [(one.recipe(level), None) for level in Level] for one in WEEK}
    for theme in CHAIN_THEMES:
        orders[f"Hard: {theme.label}"] = [(CHAIN.recipe(Level.HARD), theme)]
    orders["Expert training"] = [
        (recipe._replace(patterns=stock()[kind.slug, "expert"]), None)
        for kind, recipe in EXTRA_LEVELS["expert"].items()
    ]
    rows = []
    for name, asked in orders.items():
        ms = [cpu_ms(generate, recipe, rng, theme) for recipe, theme in asked * (60 // len(asked))]
        rows.append((name, percentile(ms, 0.5), max(ms)))
    table(("Generate", "Median ms", "Worst ms"), rows)
