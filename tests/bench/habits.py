"""What wins Classic against an equal who plays any card that fits. No person is timed here."""

from random import Random

from puzzles.position.solver import Solver
from speedsite.rules.deal import deal
from speedsite.rules.engine import apply
from speedsite.rules.flips import next_flip
from speedsite.rules.layouts import STANDARD
from speedsite.rules.legal import is_stuck, plays
from speedsite.rules.outcome import outcome
from speedsite.rules.table import SEATS, YOU
from tests.bench.report import table
from tutorial.games.readings import hand_alone

ROUNDS = 4000
HABITS = {
    "None": {},
    "Starts the longest chain in sight": {"chains": True},
    "Looks 10% quicker": {"look": 0.9},
    "Looks 20% quicker": {"look": 0.8},
    "Has the next card ready: a follow-up takes half the time": {"follow_up": 0.5},
    "Starts the longest chain, but looks 10% slower": {"chains": True, "look": 1.1},
}


def winner(seed, look=1.0, follow_up=1.0, chains=False):
    """Each look takes a second, give or take half, and ends in any play that is then legal."""
    rng = Random(seed)
    now = deal(STANDARD, rng)

    def looking(seat, share=1.0):
        return rng.uniform(0.5, 1.5) * (look * share if seat is YOU else 1)

    due = {}
    while not (ended := outcome(now)):
        if not now.started or is_stuck(now):
            now, due = apply(now, next_flip(now, rng)), {seat: looking(seat) for seat in SEATS}
            continue
        seat, share = min(due, key=due.get), 1.0
        if options := plays(now, seat):
            play, held = rng.choice(options), now.players[seat].hand
            if chains and seat is YOU:
                alone = hand_alone(now, seat)
                play = Solver(alone, seat).best_chain(alone)[0]
            now = apply(now, play)
            share = follow_up if any(one.card in held for one in plays(now, seat)) else 1.0
        due[seat] += looking(seat, share)
    return ended.winner


def run():
    rows = []
    for name, habit in HABITS.items():
        wins = sum(winner(seed, **habit) is YOU for seed in range(ROUNDS))
        rows.append((name, f"{wins / ROUNDS:.0%}"))
    table(("Habit", "Wins"), rows)
