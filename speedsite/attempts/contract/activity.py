"""What a lesson step, a puzzle and a round have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, Self, TypeVar

import msgspec

from speedsite.attempts.contract.actions import Action
from speedsite.attempts.contract.scene import Notice, Scene
from speedsite.attempts.contract.viewer import Aids, Viewer
from speedsite.attempts.keys import ActivityKey
from speedsite.attempts.log.events import Change
from speedsite.attempts.models import Attempt, Participant
from speedsite.rules.table import Seat, Table


class State(msgspec.Struct):
    """What an activity keeps beside its table and log.

    Give every field a default: a stored name that is missing or no longer known is then harmless.
    """

    @classmethod
    def load(cls, stored: dict[str, Any]) -> Self:
        return msgspec.convert(stored, cls)

    def gist(self) -> Self:
        """Without the parts whose change is no news to another device."""
        return self

    def dump(self) -> dict[str, Any]:
        stored: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return stored


OwnState = TypeVar("OwnState", bound=State)

KINDS: dict[str, type[Activity[Any]]] = {}
"""Every kind of activity. `speedsite/wiring.py` fills it."""


class UnknownActivityError(LookupError):
    pass


class Activity(ABC, Generic[OwnState]):
    kind: ClassVar[str]
    state_type: type[OwnState]
    has_standing: ClassVar[bool] = True
    """False where each attempt is a new deal, which counts only for a link that set it."""
    stays_solved: ClassVar[bool] = False
    """Whether a learner who has solved it comes back to their solve."""
    shows_reactions: ClassVar[bool] = False
    """Whether the time taken over a play says how quickly the learner spots one."""

    key: ActivityKey
    version = ""
    """An open attempt at another version is left behind, and a new one starts."""
    bot: Seat | None = None
    aids = Aids()
    is_series = False
    """Whether each attempt follows from the last, so that two tabs must share the next one."""
    is_live = False
    """Whether another device acts too, so that the page must wait for news."""
    shares_device = False
    """Whether both seats are played on the one screen."""

    @classmethod
    @abstractmethod
    def from_key(cls, key: ActivityKey) -> Self:
        """Raises UnknownActivityError."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def url(self) -> str: ...

    @property
    def rival(self) -> str:
        """What the bot is called, if it has a name besides its seat's."""
        return ""

    @property
    def task(self) -> str:
        """What the learner is asked to do, for someone watching a replay."""
        return self.title

    @property
    def share_url(self) -> str:
        """An address that gives other people this very activity."""
        return self.url

    @abstractmethod
    def opening(
        self, participant: Participant, previous: Participant | None
    ) -> tuple[Table, OwnState]:
        """It runs for the page and again for the first action, to the same end."""

    @abstractmethod
    def respond(self, attempt: Attempt, state: OwnState, action: Action) -> None:
        """Change the attempt and its state in memory. Ignore what does not apply."""

    @abstractmethod
    def scene(self, attempt: Attempt, viewer: Viewer) -> Scene: ...

    def rival_of(self, participant: Participant) -> str:
        """The bot's name, for the seat that faces it."""
        return self.rival if participant.attempt.bot is participant.seat.other else ""

    def seen(self, table: Table, seat: Seat) -> Table:
        """The board draws nothing but this."""
        return table.seen_by(seat)

    def resumes(self, latest: Participant) -> bool:
        """Whether a learner comes back to their latest attempt, or starts a new one."""
        return not latest.result

    def goes_on_from(self, participant: Participant) -> bool:
        """Whether that attempt is the latest of a series that is not over."""
        return False

    def restart_url(self, attempt: Attempt, viewer: Viewer) -> str:
        """The way to leave this attempt for a new one."""
        return viewer.address(self.url, after=attempt.id.hex)

    def remark(self, attempt: Attempt, change: Change) -> Notice | None:
        """Words for an event that only this activity can explain, such as an answer."""
        return None

    def save_records(self, participant: Participant) -> None:
        """Write the app's own records, in the transaction that saves a change to this seat."""

    def state_of(self, attempt: Attempt) -> OwnState:
        return self.state_type.load(attempt.state)

    def begin(self, participant: Participant, previous: Participant | None) -> None:
        table, state = self.opening(participant, previous)
        participant.attempt.lay(table)
        participant.attempt.state = state.dump()

    def act(self, attempt: Attempt, action: Action) -> None:
        state = self.state_of(attempt)
        self.respond(attempt, state, action)
        attempt.state = state.dump()


def load(key: ActivityKey) -> Activity[Any]:
    if key.kind not in KINDS:
        raise UnknownActivityError(key)
    return KINDS[key.kind].from_key(key)
