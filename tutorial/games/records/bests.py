"""Finish times, and each learner's best."""

from dataclasses import replace
from uuid import UUID

from django.utils import formats

from speedsite.attempts.models import Attempt, Participant
from speedsite.rules.outcome import gone_out
from speedsite.rules.table import Seat
from speedsite.web import sql
from tutorial.games.models import BestTime
from tutorial.games.setup.options import Scoring, Setup
from tutorial.games.setup.pace import Pace

_BEST = "SELECT ms FROM games_besttime WHERE learner_id = %s AND game = %s"


def finish_ms(setup: Setup, attempt: Attempt, seat: Seat) -> int | None:
    """How long the seat took to go out, cut to the tenth of a second that is shown."""
    is_out = _is_timed(setup) and gone_out(attempt.table) is seat
    return attempt.clock // 100 * 100 if is_out else None


def in_seconds(ms: int) -> str:
    return formats.number_format(f"{ms / 1000:.1f}")


def game_of(setup: Setup) -> str | None:
    """What a best time is for, if this set-up can make one."""
    if setup.is_for_two or not _is_timed(setup):
        return None
    return Setup(replace(setup.rules, timer=None, end_when_stuck=False)).subject


def best_ms(learner: UUID | None, setup: Setup) -> int | None:
    if not (learner and (game := game_of(setup))):
        return None
    return next((ms for (ms,) in sql.fetch(_BEST, learner, game)), None)


def all_of(learner: UUID | None) -> list[tuple[Setup, str]]:
    times = BestTime.objects.filter(learner=learner).order_by("id")
    return [(Setup.from_subject(time.game), in_seconds(time.ms)) for time in times]


def save_best(setup: Setup, participant: Participant) -> None:
    ms = finish_ms(setup, participant.attempt, participant.seat)
    if ms and participant.learner_id and (game := game_of(setup)):
        _add(participant.learner_id, game, ms)


def hand_over(old: UUID, new: UUID) -> None:
    for time in BestTime.objects.filter(learner=old):
        _add(new, time.game, time.ms)


def _is_timed(setup: Setup) -> bool:
    """Not with no clock, nor where each round deals a different number of cards."""
    return setup.pace is not Pace.WAIT and setup.match is not Scoring.FULL


def _add(learner: UUID, game: str, ms: int) -> None:
    if all(ms < held for (held,) in sql.fetch(_BEST, learner, game)):
        best = BestTime(learner_id=learner, game=game, ms=ms)
        sql.insert(best, unique=("learner_id", "game"), changing=("ms",))
