from tests.bench.report import table
from tests.support.simulation import Game, adaptive_rates, win_rate
from tutorial.games.pace import PACES, seconds_at

LEARNER_SECONDS = (1, 2, 4, 6, 12)


def run():
    columns = [f"{seconds} s learner" for seconds in LEARNER_SECONDS]
    rows = [
        (
            f"{pace} ({seconds_at(pace):.2g} s)",
            *(f"{win_rate(pace, s, 100):.0%}" for s in LEARNER_SECONDS),
        )
        for pace in PACES
    ]
    late, early = zip(*(adaptive_rates(seconds, 40) for seconds in LEARNER_SECONDS), strict=True)
    rows.append(("Adaptive, rounds 6 to 25 won", *(f"{rate:.0%}" for rate in late)))
    rows.append(("Adaptive, rounds 2 and 3 lost", *(f"{rate:.0%}" for rate in early)))
    table(("Pace", *columns), rows)
    wins = sum(Game("pace=10", seed).mash().result == "won" for seed in range(500))
    print(f"\nEight random tries a second against pace 10 won {wins} of 500 rounds.")
