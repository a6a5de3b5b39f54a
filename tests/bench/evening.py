"""Two simulated people: whether lag decides their game, and what Even it up does."""

from tests.bench.report import table
from tests.support.duel import evened_shares, share_won


def run():
    rows = [
        (
            "{} and {}".format(*trips),
            *(f"{share_won((1, 1), trips, 1000, corrects=on):.0%}" for on in (False, True)),
        )
        for trips in ((30, 200), (200, 200), (30, 330), (30, 600))
    ]
    table(("Round trips, ms", "First player's wins, uncorrected", "Corrected"), rows)
    rows = [
        ("{} and {}".format(*pair), *(f"{won:.0%}" for won in evened_shares(pair, 200, 5)))
        for pair in ((1.5, 5), (1, 2), (2, 2), (1, 10))
    ]
    table(("Seconds a card", *(f"Round {number}" for number in range(1, 6))), rows)
