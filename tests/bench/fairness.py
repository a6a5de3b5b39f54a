from tests.bench.report import table
from tests.support.simulation import Game, adaptive_rates, win_rate
from tutorial.games.setup.pace import PACES, seconds_at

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
    timed = [
        (str(pace), *(f"{win_rate(pace, s, 100, 'timer=60'):.0%}" for s in LEARNER_SECONDS))
        for pace in (1, 3, 5, 7, 9)
    ]
    table(("Pace, with 60 seconds", *columns), timed)
    games = [Game("pace=2", seed).play_out(1) for seed in range(100)]
    waits = [wait for game in games for wait in game.waits()]
    print(
        f"\nAt pace 2, a 1 s learner waited for North for {sum(waits) / 100_000:.0f} s of "
        f"{sum(game.attempt.clock for game in games) / 100_000:.0f} s, "
        f"and at most {max(waits) / 1000:.1f} s for a move."
    )
    wins = sum(Game("pace=10", seed).mash().result == "won" for seed in range(500))
    print(f"\nEight random tries a second against pace 10 won {wins} of 500 rounds.")
