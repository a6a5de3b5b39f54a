"""One run through a sprint: its score, and what a solve or a miss does to the clock."""

from enum import StrEnum

import msgspec

from puzzles.sprint.clock import Countdown

TIME_MS = 180_000
BONUS_MS = 5_000
CLEAN_FOR_BONUS = 3
PENALTY_MS = 10_000
LIVES = 3
MOST_PUZZLES = 80
"""As many as one log can hold."""


class End(StrEnum):
    TIME = "time"
    LIVES = "lives"
    LAST_PUZZLE = "last-puzzle"
    STOPPED = "stopped"


class Miss(msgspec.Struct):
    number: int
    position: str
    reached: int
    length: int


class Run(Countdown):
    code: str = ""
    own_lineup: list[str] | None = None
    """The puzzles dealt so far, where the code is the run's own and nobody else yet has it."""
    is_repeat: bool = False
    """Whether the learner had met these puzzles before, so that it can set no personal best."""
    best_before: int = 0
    allowed: int = TIME_MS
    number: int = 0
    position: str = ""
    length: int = 0
    """These three are the puzzle on the table, and its longest chain."""
    dealt_at: int = 0
    """How long the log was once it had been dealt."""
    has_slipped: bool = False
    """Whether a card that does not fit has been tried in it."""
    score: int = 0
    clean_run: int = 0
    misses: list[Miss] = []
    end: End | None = None

    @property
    def lives(self) -> int:
        return LIVES - len(self.misses)

    @property
    def has_bonus(self) -> bool:
        """Whether the latest solve filled the meter."""
        return self.clean_run > 0 and self.clean_run % CLEAN_FOR_BONUS == 0

    @property
    def just_missed(self) -> Miss | None:
        """The puzzle before this one, if it was missed."""
        return next((miss for miss in self.misses[-1:] if miss.number == self.number - 1), None)

    def slip(self) -> None:
        self.has_slipped, self.clean_run = True, 0

    def solve(self) -> None:
        self.score += 1
        self.clean_run += not self.has_slipped
        self.allowed += BONUS_MS * self.has_bonus

    def miss(self, reached: int) -> None:
        self.misses.append(Miss(self.number, self.position, reached, self.length))
        self.clean_run = 0
        self.allowed -= PENALTY_MS
