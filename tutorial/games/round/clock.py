"""The game clock. Nothing runs between requests: each one first settles what was due."""

from speedsite.attempts.judging.tries import flip_for
from speedsite.attempts.models import Attempt
from speedsite.rules.legal import can_act, is_stuck
from speedsite.rules.moves import TimeUp
from speedsite.rules.outcome import outcome
from speedsite.rules.table import SEATS, Seat
from tutorial.games.robot.north import North
from tutorial.games.state import RoundState

FLIP_WAIT_MS = 3000
STALL_MS = 400
"""A move settled later than this starts North's rhythm afresh, so that moves never bunch up."""


class Clock:
    def __init__(self, attempt: Attempt, state: RoundState) -> None:
        self.attempt, self.state = attempt, state

    @property
    def time_left(self) -> int | None:
        timer = self.attempt.table.rules.timer
        return timer * 1000 - self.state.timer_used if timer else None

    @property
    def time_up_at(self) -> int | None:
        """The timer stops while a player is stuck, or the other could stall for the win."""
        table = self.attempt.table
        if self.time_left is None:
            return None
        if self.attempt.bot is None:
            is_idle = not all(can_act(table, seat) for seat in SEATS)
        else:
            is_idle = self.state.north.due is None
        return None if is_idle else self.attempt.clock + self.time_left

    @property
    def next_due(self) -> int | None:
        return min(
            filter(None, (self.state.north.due, self.state.flip_due, self.time_up_at)), default=None
        )

    def catch_up(self, now: int, north: North) -> None:
        """Run on to now. North makes one move at most."""
        due = self.state.north.due
        if due is not None and due <= now and due == self.next_due:
            self._run_to(due if now - due <= STALL_MS else now)
            north.take_turn()
            if self.state.north.due is not None:
                self.state.north.due = max(self.state.north.due, now + 1)
        if (due := self.state.flip_due) is not None and due <= now and due == self.next_due:
            self._run_to(due)
            self._flip(north)
        self._run_to(now)
        if self.time_left == 0 and not outcome(self.attempt.table):
            self.attempt.make(TimeUp())
            self.state.north.due = None

    def ask_for_flip(self, seat: Seat, north: North) -> None:
        """Between two people, so that neither has the new cards sprung on them."""
        self.state.wants_flip[seat] = True
        self.state.flip_due = self.state.flip_due or self.attempt.clock + FLIP_WAIT_MS
        if all(self.state.wants_flip):
            self._flip(north)

    def _flip(self, north: North) -> None:
        self.state.wants_flip, self.state.flip_due = [False, False], None
        if is_stuck(self.attempt.table):
            self.attempt.make(flip_for(self.attempt))
            north.watch()

    def _run_to(self, moment: int) -> None:
        if (end := self.time_up_at) is not None:
            moment = min(moment, end)
            self.state.timer_used += moment - self.attempt.clock
        self.attempt.clock = moment
