"""The signed note in the board's form that says whose seat it is, at which attempt."""

from datetime import UTC, datetime
from functools import lru_cache
from uuid import UUID

import msgspec
from django.core import signing

from speedsite.attempts.contract.viewer import Aids
from speedsite.attempts.keys import ActivityKey
from speedsite.rules.table import Seat

_SALT = "seat"


class Ticket(msgspec.Struct, frozen=True, array_like=True):
    attempt: UUID
    key: ActivityKey
    version: str
    seat: Seat
    learner: UUID | None
    previous: UUID | None
    """The attempt that this one follows on from, as in a match."""
    issued: float
    aids: Aids
    partner: str | None = None
    """In a link: the handle of the partner whom the page names, or "" for none."""

    @property
    def issued_at(self) -> datetime:
        return datetime.fromtimestamp(self.issued, UTC)

    def signed(self) -> str:
        return signing.Signer(salt=_SALT).sign_object(msgspec.to_builtins(self))


@lru_cache(maxsize=4096)
def read_ticket(signed: str) -> Ticket:
    """Raises BadSignature, or msgspec's ValidationError if another release changed its form."""
    return msgspec.convert(signing.Signer(salt=_SALT).unsign_object(signed), Ticket)
