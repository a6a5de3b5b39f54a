"""Who a request is from. `request.visitor` is the one answer."""

from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from hashlib import sha256
from uuid import UUID, uuid4

from django.http import HttpRequest

from speedsite.learners.retirement import retirement_of

COOKIE = "learner"


class Proof(Enum):
    NONE = auto()
    OWN = auto()
    """The device holds the learner's id, which opens all that is theirs."""
    PICK = auto()
    """The device is only lent the learner, for their class's work."""


@dataclass
class Visitor:
    claimed: UUID | None
    """The learner whom the cookies name. It costs no query, and may have been retired since."""
    is_embedded: bool = False
    alias: UUID | None = None
    """What stands for a lent learner in cookies and tickets, which must not hold their own id."""
    message: str = ""
    """Why the visitor is no longer who the cookies said. The next page shows it."""
    cookies: dict[str, str] = field(default_factory=dict)
    """To set with the answer, besides the learner's own."""
    _learner: UUID | None = None

    @property
    def learner(self) -> UUID:
        """The heir after a merge, or else someone new, who has no row until their first action."""
        if self._learner is None:
            retired = retirement_of(self.claimed) if self.claimed else None
            self._learner = (retired.heir if retired else self.claimed) or uuid4()
            self.message = retired.message if retired else self.message
        return self._learner

    @property
    def shown_id(self) -> UUID:
        """The id that this browser may know."""
        learner = self.learner
        return self.alias or learner

    @property
    def owner(self) -> UUID | None:
        """Whose progress a page shows and adds to: nobody's in an embed."""
        return None if self.is_embedded else self.learner

    @property
    def proof(self) -> Proof:
        if self.alias:
            return Proof.PICK
        return Proof.OWN if self.claimed else Proof.NONE

    @property
    def is_known(self) -> bool:
        """Whether anything has asked who this is, which makes the answer a personal one."""
        return self._learner is not None

    def make_personal(self) -> None:
        """The answer renews the cookies, and is never cached."""
        self._learner = self.learner

    def become(self, learner: UUID | None, *, alias: UUID | None = None, message: str = "") -> None:
        self.claimed, self.alias, self.message, self._learner = learner, alias, message, learner


class Request(HttpRequest):
    """What a view is given, once `identify` has run."""

    visitor: Visitor


def handle(learner: UUID) -> str:
    """Names a learner in a form without giving away their cookie."""
    return sha256(learner.bytes).hexdigest()[:16]


def read_uuid(text: str) -> UUID | None:
    with suppress(ValueError):
        return UUID(text)
    return None
