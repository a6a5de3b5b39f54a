"""Where an adaptive North starts, and how it follows the learner."""

from statistics import median
from uuid import UUID

from speedsite.attempts.activity import KINDS
from speedsite.attempts.models import Attempt, Holder
from speedsite.rules.table import Seat
from tutorial.games import pace
from tutorial.games.pace import Pace
from tutorial.games.reactions import Spot, spot_times, typical_ms
from tutorial.games.record import latest_rounds, record_at, timed
from tutorial.games.state import RoundState

ROUNDS_READ, ROUNDS_TIMED, OTHER_ATTEMPTS_TIMED = 20, 3, 20
QUICKEST_GUESS_SECONDS = 3.0
"""Outside a game the cards are easy to spot, so they never argue for a faster North than this."""


def first_pace(learner: UUID | None, before: RoundState) -> tuple[float, int]:
    """The pace for a new round, and how many adaptive rounds came before it."""
    if (record := record_at(learner, Pace.ADAPTIVE)) and record.next_pace is not None:
        return record.next_pace, record.rounds
    if before.next_pace is not None:
        return before.next_pace, before.adaptive_rounds + 1
    if timings := [ms for _when, ms in timed(latest_rounds(learner, ROUNDS_READ))][:ROUNDS_TIMED]:
        return pace.matching(median(timings) / 1000), 0
    if typical := typical_ms(_spots_elsewhere(learner)):
        return pace.matching(max(typical / 1000, QUICKEST_GUESS_SECONDS)), 0
    return pace.FIRST_PACE, 0


def next_pace(attempt: Attempt, state: RoundState, seat: Seat, winner: Seat | None) -> float:
    spot_ms = typical_ms(spot_times(attempt, seat))
    won = None if winner is None else winner is seat
    coming = pace.adjusted(state.pace, state.adaptive_rounds, won, spot_ms and spot_ms / 1000)
    # A round left open in another tab may be older than a North that has slowed since.
    record = None if won else record_at(attempt.seats[seat].learner_id, Pace.ADAPTIVE)
    return min(coming, record.next_pace) if record and record.next_pace is not None else coming


def _spots_elsewhere(learner: UUID | None) -> list[Spot]:
    spots = []
    for kind in (name for name, activity in KINDS.items() if activity.shows_reactions):
        latest = Holder.objects.of(learner, kind).reverse().select_related("attempt")
        for holder in latest[:OTHER_ATTEMPTS_TIMED]:
            spots += spot_times(holder.attempt, holder.seat)
    return spots
