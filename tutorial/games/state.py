"""What a round keeps beside its table. Times are milliseconds on the game clock."""

from uuid import UUID

import msgspec

from speedsite.attempts.state import State

KIND = "round"


class NorthState(msgspec.Struct):
    due: int | None = None
    plan: str = ""
    """The move to be made then, in the rules' notation."""
    saw: str = ""
    """The top card that the plan was made for."""
    looks: int = 0


class MatchState(msgspec.Struct):
    """The match as of this round. Lists are by seat."""

    id: UUID
    number: int = 1
    score: list[int] = msgspec.field(default_factory=lambda: [0, 0])
    """In a full game of Spit: the cards that each seat owns."""
    packs: list[str] = []
    """Those cards, once the round has ended."""
    winner: int | None = None
    given_up: bool = False

    @property
    def is_over(self) -> bool:
        return self.given_up or self.winner is not None


class RoundState(State):
    pace: float = 0.0
    adaptive_rounds: int = 0
    """How many adaptive rounds came before this one."""
    next_pace: float | None = None
    """Set when an adaptive round ends."""
    match: MatchState | None = None
    north: NorthState = msgspec.field(default_factory=NorthState)
    paused: bool = False
    timer_used: int = 0
    locked_until: list[int] = msgspec.field(default_factory=lambda: [0, 0])
    unlogged_tries: list[int] = msgspec.field(default_factory=lambda: [0, 0])
    """Wrong tries for which the log had no room."""
