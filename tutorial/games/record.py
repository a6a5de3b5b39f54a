"""A learner's finished rounds."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from speedsite.attempts.models import Attempt, Result
from speedsite.rules.notation import read_table
from speedsite.rules.table import NORTH, YOU
from tutorial.games.pace import PACES, Pace
from tutorial.games.setup import Setup

MOST_ROUNDS = 1000


class Played(NamedTuple):
    id: UUID
    setup: Setup
    when: datetime
    result: Result
    margin: int
    """North's cards left, less the learner's."""
    spot_ms: int | None

    @property
    def gap(self) -> int:
        return abs(self.margin)


class AtPace(NamedTuple):
    name: str
    wins: int
    rounds: int
    best: Played


def rounds_of(learner: UUID | None) -> list[Played]:
    """The latest rounds, newest first."""
    finished = Attempt.objects.of(learner, "practice").exclude(result="").order_by("-started_at")
    rows = finished.values_list("id", "activity", "started_at", "result", "snapshot", "memo")
    rounds = []
    for attempt_id, key, when, result, snapshot, memo in rows[:MOST_ROUNDS]:
        table, setup = read_table(snapshot), Setup.from_subject(key.partition(":")[2])
        margin = table.cards_left(NORTH) - table.cards_left(YOU)
        rounds.append(Played(attempt_id, setup, when, Result(result), margin, memo["spot_ms"]))
    return rounds


def by_pace(rounds: list[Played]) -> list[AtPace]:
    standings = []
    for pace in (Pace.WAIT, *map(str, PACES), Pace.ADAPTIVE):
        if played := [one for one in rounds if one.setup.pace == pace]:
            wins = sum(one.result is Result.WON for one in played)
            best = max(played, key=lambda one: one.margin)
            standings.append(AtPace(best.setup.pace.label, wins, len(played), best))
    return standings
