"""North in time. Nothing runs between requests: each one first settles what was due."""

from speedsite.attempts.models import Attempt
from speedsite.rules.legal import actions
from speedsite.rules.moves import Play, TimeUp
from speedsite.rules.notation import read_move, write_move
from speedsite.rules.outcome import gone_out, outcome
from speedsite.rules.table import NORTH, YOU
from tutorial.games import bot
from tutorial.games.memo import RoundMemo
from tutorial.games.pace import WAITING_STEP_MS, think_ms

STALL_MS = 400
"""A move settled later than this starts North's rhythm afresh, so that moves never bunch up."""
FRESH_LOOK, DRAW_OR_FILL = 0.5, 0.5
"""As shares of the time that North takes to play a card."""


class North:
    def __init__(self, attempt: Attempt, memo: RoundMemo, *, waits: bool) -> None:
        self.attempt, self.memo, self.waits = attempt, memo, waits

    @property
    def time_up_at(self) -> int | None:
        """The timer runs only while North has something to do, or stalling would win."""
        timer = self.attempt.table.rules.timer
        if not timer or self.memo.north_due is None:
            return None
        return self.attempt.clock + timer * 1000 - self.memo.timer_used

    @property
    def next_due(self) -> int | None:
        return min(filter(None, (self.memo.north_due, self.time_up_at)), default=None)

    def catch_up(self, now: int) -> None:
        """Run the clock on to now. North makes one move at most."""
        due = self.memo.north_due
        if due is not None and due <= now and due == self.next_due:
            self._run_clock(due if now - due <= STALL_MS else min(now, self.time_up_at or now))
            self._take_turn()
            if self.memo.north_due is not None:
                self.memo.north_due = max(self.memo.north_due, now + 1)
        self._run_clock(min(now, self.time_up_at or now))
        timer = self.attempt.table.rules.timer
        if timer and self.memo.timer_used >= timer * 1000 and not outcome(self.attempt.table):
            self.attempt.make(TimeUp())
            self.memo.north_due = None

    def watch(self) -> None:
        """After a change on the table. A move already due keeps its time."""
        table = self.attempt.table
        idle = gone_out(table) is not None or not actions(table, NORTH)
        if idle or (self.waits and actions(table, YOU)):
            self.memo.north_due = None
        elif self.memo.north_due is None:
            self._plan()

    def accept_invitation(self) -> None:
        if self.waits and actions(self.attempt.table, NORTH):
            self._plan()
            self._take_turn()

    def _take_turn(self) -> None:
        move = read_move(self.memo.north_plan)
        if isinstance(move, Play) and self.attempt.table.tops[move.pile] != self.memo.north_saw:
            self._plan(FRESH_LOOK)
            return
        self.attempt.make(move)
        self.memo.north_due = None
        self.watch()

    def _plan(self, haste: float = 1.0) -> None:
        memo, seen = self.memo, self.attempt.table.seen_by(NORTH)
        # Counting North's own looks keeps its dice the same whatever the learner does meanwhile.
        memo.north_looks += 1
        rng = self.attempt.dice(f"north {memo.north_looks}")
        wait = WAITING_STEP_MS if self.waits else think_ms(memo.pace, rng) * haste
        move = bot.choose(seen, memo.pace, rng)
        if isinstance(move, Play):
            memo.north_saw = seen.tops[move.pile]
        elif not self.waits:
            wait *= DRAW_OR_FILL
        memo.north_plan, memo.north_due = write_move(move), self.attempt.clock + round(wait)

    def _run_clock(self, to: int) -> None:
        if self.time_up_at is not None:
            self.memo.timer_used += to - self.attempt.clock
        self.attempt.clock = to
