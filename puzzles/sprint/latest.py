"""A learner's latest runs, which are the way back to each one's misses and link."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q
from django.urls import reverse

from puzzles.sprint.run import Run
from puzzles.sprint.terms import KIND, Terms
from speedsite.attempts.log.mistakes import Mistake
from speedsite.attempts.models import Participant

LATEST_RUNS = 10


class PastRun(NamedTuple):
    attempt: UUID
    when: datetime
    terms: Terms
    run: Run

    @property
    def url(self) -> str:
        return reverse("sprint-run", args=[self.attempt])


def latest_runs(learner: UUID | None) -> list[PastRun]:
    """Newest first. A run in which no chain was finished has nothing to come back to."""
    has_chain = Q(first_score__gt=0) | Q(mistake_names__contains=Mistake.SHORT_CHAIN)
    seats = Participant.objects.of(learner, KIND).filter(has_chain).reverse()
    attempts = (
        seat.attempt for seat in seats.select_related("attempt").defer("attempt__log")[:LATEST_RUNS]
    )
    return [
        PastRun(one.id, one.started_at, Terms.from_key(one.key), Run.load(one.state))
        for one in attempts
    ]
