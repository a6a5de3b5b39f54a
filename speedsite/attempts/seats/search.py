"""The seats that a page might come back to."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from speedsite.attempts.contract.viewer import OPENER
from speedsite.attempts.keys import Topic
from speedsite.attempts.models import Participant, Result
from speedsite.attempts.seats.store import stored
from speedsite.web import sql

Condition = tuple[str, *tuple[object, ...]]
"""A test in SQL, followed by its parameters."""

_SEATS = """
    SELECT seat.id, seat.attempt_id
    FROM attempts_participant seat JOIN attempts_attempt attempt ON attempt.id = seat.attempt_id
    WHERE seat.kind = %s AND seat.subject = %s AND attempt.version = %s
"""
_BESIDE = "SELECT 1 FROM attempts_participant other WHERE other.attempt_id = seat.attempt_id"


class Search(NamedTuple):
    """One learner's seats at one version of one topic."""

    learner: UUID | None
    topic: Topic
    version: str
    link_code: str
    partner: UUID | None
    shares_device: bool

    def anywhere(self, attempt: UUID) -> Participant | None:
        """By whatever link, and with anyone."""
        return self._find(("seat.attempt_id = %s", attempt), order="ASC")

    def own(self, attempt: UUID) -> Participant | None:
        return self._find(("seat.attempt_id = %s", attempt), *self._own(), order="ASC")

    def latest(self) -> Participant | None:
        return self._find(*self._own())

    def latest_solved(self, since: datetime | None) -> Participant | None:
        recent = ("seat.completed_at > %s", since) if since else ("seat.completed_at IS NOT NULL",)
        own = self._own() if self.link_code else ()
        return self._find(("seat.result = %s", Result.WON.value), recent, *own)

    def _own(self) -> tuple[Condition, Condition]:
        """An attempt goes on only with those who began it, so nobody gets another's work."""
        company: Condition = ("NOT seat.shared",)
        if self.partner:
            partner = f"EXISTS ({_BESIDE} AND other.id > seat.id AND other.learner_id = %s)"
            company = (partner, self.partner)
        elif self.shares_device:
            others = f"EXISTS ({_BESIDE} AND other.id != seat.id AND other.learner_id IS NOT NULL)"
            company = (f"seat.seat_number = %s AND NOT {others}", int(OPENER))
        return ("seat.link_code = %s", self.link_code), company

    def _find(self, *conditions: Condition, order: str = "DESC") -> Participant | None:
        whose: Condition = ("seat.learner_id IS NULL",)
        if self.learner:
            whose = ("seat.learner_id = %s", self.learner)
        tests = " AND ".join(test for test, *_params in (whose, *conditions))
        params = [one for _test, *params in (whose, *conditions) for one in params]
        query = f"{_SEATS} AND {tests} ORDER BY seat.id {order} LIMIT 1"
        for seat_id, attempt_id in sql.fetch(query, *self.topic, self.version, *params):
            if (attempt := stored(attempt_id)) and (self.learner or not attempt.is_owned):
                return next((one for one in attempt.everyone if one.id == seat_id), None)
        return None
