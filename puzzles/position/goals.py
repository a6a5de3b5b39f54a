"""What a puzzle asks for. The solver, the board and the address all go by this."""

from enum import StrEnum


class Goal(StrEnum):
    CHAIN = "chain"
    GO_OUT = "go-out"
    SHUT_OUT = "shut-out"
    MISSING_CARD = "missing-card"
    RACE = "race"

    @property
    def is_length(self) -> bool:
        """Whether the longest chain is wanted. Any other goal is met or not when play stops."""
        return self in (Goal.CHAIN, Goal.MISSING_CARD)

    @property
    def is_going_out(self) -> bool:
        return self in (Goal.GO_OUT, Goal.RACE)

    @property
    def north_answers(self) -> bool:
        """With its leftmost card that fits, on the leftmost pile that takes it."""
        return self is Goal.RACE

    def is_met(self, *, is_out: bool, north_can_play: bool) -> bool:
        # Playing the last card wins the round, whatever North holds.
        return is_out or (self is Goal.SHUT_OUT and not north_can_play)
