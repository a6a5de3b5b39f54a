from random import Random

from puzzles.formats import CHAIN, WEEK
from puzzles.generator import generate
from puzzles.ladder import RUNGS
from puzzles.positions import Position
from puzzles.recipes import Level
from puzzles.solver import solve
from puzzles.themes import CHAIN_THEMES
from speedsite.rules.cards import DECK
from speedsite.rules.table import YOU
from tests.bench.report import cpu_ms, percentile, table, time_ms


def laid_out(cards):
    return Position(tuple(cards[:5]), tuple(cards[5:7]), tuple(cards[7:22]))


def slowest_position(rng):
    """Climb towards the slowest position to solve, from cards of a few neighbouring ranks."""
    worst, worst_ms = None, 0
    for ranks in (6, 7, 8):
        cards = [card for card in DECK if card.rank <= ranks]
        rng.shuffle(cards)
        best_ms = 0
        for _change in range(700):
            tried = cards.copy()
            first, second = rng.randrange(22), rng.randrange(len(cards))
            tried[first], tried[second] = tried[second], tried[first]
            if (ms := time_ms(solve, laid_out(tried).table, YOU)) > best_ms:
                cards, best_ms = tried, ms
        if best_ms > worst_ms:
            worst, worst_ms = laid_out(cards), best_ms
    return worst


def run():
    rng, hard = Random(), CHAIN.recipe(Level.HARD)
    random_tables = [laid_out(rng.sample(DECK, 22)).table for _ in range(5000)]
    hard_tables = [generate(hard, rng).table for _ in range(100)]
    worst = slowest_position(rng)
    timings = {
        "Solve a random position, 15 draw cards": [
            time_ms(solve, one, YOU) for one in random_tables
        ],
        "Solve a hard puzzle": [time_ms(solve, one, YOU) for one in hard_tables],
        "Solve the slowest position found": [time_ms(solve, worst.table, YOU) for _ in range(5)],
    }
    rows = [(name, percentile(ms, 0.5), percentile(ms, 0.99)) for name, ms in timings.items()]
    table(("Work", "Median ms", "p99 ms"), rows)
    print(f"\nSlowest position: {worst.query}")
    generation(rng)


def generation(rng):
    """In CPU time, so that other work on the machine counts for little."""
    orders = {one.name: [(one.recipe(level), None) for level in Level] for one in WEEK}
    for theme in CHAIN_THEMES:
        orders[f"Hard: {theme.label}"] = [(CHAIN.recipe(Level.HARD), theme)]
    orders["A rung of the ladder"] = [(rung, None) for rung in RUNGS]
    rows = []
    for name, asked in orders.items():
        ms = [cpu_ms(generate, recipe, rng, theme) for recipe, theme in asked * (60 // len(asked))]
        rows.append((name, percentile(ms, 0.5), max(ms)))
    table(("Generate", "Median ms", "Worst ms"), rows)
