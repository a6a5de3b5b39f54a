"""What one round hands on to the next: the score, the cards in Spit, and North's pace."""

from statistics import median

from speedsite.attempts.models import Attempt, Result
from speedsite.rules.cards import cards
from speedsite.rules.deal import deal, deal_packs, game_winner, take_piles
from speedsite.rules.outcome import Outcome, match_winner, points
from speedsite.rules.table import NORTH, YOU, Seat
from tutorial.games import pace
from tutorial.games.coach import spot_times, typical_ms
from tutorial.games.memo import RoundMemo
from tutorial.games.pace import Pace
from tutorial.games.setup import Scoring, Setup

WAITING_PACE = 1.0
LESSON_STEPS_TIMED = 20
QUICKEST_GUESS_SECONDS = 3.0
"""A lesson's cards are easy to spot, so they never argue for a North faster than this."""


def start_round(attempt: Attempt, setup: Setup, previous: Attempt | None) -> None:
    memo = attempt.memo_as(RoundMemo)
    before = previous.memo_as(RoundMemo) if previous and previous.result else RoundMemo()
    if setup.pace == Pace.ADAPTIVE:
        memo.pace, memo.adaptive_rounds = _adaptive_start(attempt, before)
    else:
        memo.pace = WAITING_PACE if setup.pace == Pace.WAIT else float(setup.pace)
    start_match(attempt, setup)
    if not before.match_over:
        memo.number, memo.score = before.number + 1, before.score
        if before.packs:
            yours, norths = map(cards, before.packs)
            attempt.lay(deal_packs(setup.rules, (yours, norths), attempt.dice("packs")))


def start_match(attempt: Attempt, setup: Setup) -> None:
    memo = attempt.memo_as(RoundMemo)
    attempt.lay(deal(setup.rules, attempt.dice("deal")))
    owned = attempt.table.you.held + len(attempt.table.you.draw)
    memo.number, memo.score = 1, [owned * (setup.match == Scoring.FULL)] * 2


def end_round(attempt: Attempt, setup: Setup, ended: Outcome, pile: int) -> None:
    """`pile` is the centre pile that the winner takes in a full game of Spit; on a tie, yours."""
    memo, table, winner = attempt.memo_as(RoundMemo), attempt.table, ended.winner
    if setup.match == Scoring.FULL:
        packs = take_piles(table, winner or YOU, pile)
        memo.packs, memo.score = [" ".join(pack) for pack in packs], [len(pack) for pack in packs]
        memo.match_over = game_winner(packs) is not None
    elif setup.total:
        won = 0 if winner is None else points(table, winner, per_card=setup.match == Scoring.POINTS)
        memo.score = [
            score + won * (seat is winner) for seat, score in zip(Seat, memo.score, strict=True)
        ]
        memo.match_over = (
            match_winner((memo.score[YOU], memo.score[NORTH]), setup.total) is not None
        )
    memo.spot_ms = typical_ms(spot_times(attempt))
    if setup.pace == Pace.ADAPTIVE:
        seconds = memo.spot_ms / 1000 if memo.spot_ms else None
        learner_won = None if winner is None else winner is YOU
        memo.next_pace = pace.adjusted(memo.pace, memo.adaptive_rounds, learner_won, seconds)
    attempt.finish({YOU: Result.WON, NORTH: Result.LOST, None: Result.DRAWN}[winner])


def _adaptive_start(attempt: Attempt, before: RoundMemo) -> tuple[float, int]:
    finished = Attempt.objects.of(attempt.learner_id, "practice").exclude(result="")
    newest_first = finished.order_by("-finished_at").values_list("memo", flat=True)
    if memo := newest_first.filter(activity__contains=f"pace={Pace.ADAPTIVE}").first():
        before = RoundMemo(**memo)
    if before.next_pace is not None:
        return before.next_pace, before.adaptive_rounds + 1
    if timings := [memo["spot_ms"] for memo in newest_first[:3] if memo["spot_ms"]]:
        return pace.matching(median(timings) / 1000), 0
    steps = Attempt.objects.of(attempt.learner_id, "lesson").order_by("-started_at")
    spots = [spot for step in steps[:LESSON_STEPS_TIMED] for spot in spot_times(step)]
    if typical := typical_ms(spots):
        return pace.matching(max(typical / 1000, QUICKEST_GUESS_SECONDS)), 0
    return pace.FIRST_PACE, 0
