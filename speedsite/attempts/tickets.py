"""The signed note in the board's form that says which attempt it belongs to."""

from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple
from uuid import UUID

from django.core import signing

_SALT = "ticket"


class Ticket(NamedTuple):
    attempt: UUID
    activity: str
    version: str
    assignment: str
    learner: UUID | None
    previous: UUID | None
    """The attempt that this one follows on from, as in a match."""
    issued: float

    @property
    def issued_at(self) -> datetime:
        return datetime.fromtimestamp(self.issued, UTC)

    def signed(self) -> str:
        values = [value.hex if isinstance(value, UUID) else value for value in self]
        return signing.Signer(salt=_SALT).sign_object(values)


@lru_cache(maxsize=4096)
def read_ticket(signed: str) -> Ticket:
    """Raises BadSignature. Every move of an attempt carries the same ticket, hence the cache."""
    values = signing.Signer(salt=_SALT).unsign_object(signed)
    attempt, activity, version, assignment, learner, previous, issued = values
    return Ticket(
        UUID(attempt),
        activity,
        version,
        assignment,
        learner and UUID(learner),
        previous and UUID(previous),
        issued,
    )
