"""When the bot moves, in whichever seat it holds. With no bot at the table, nothing happens."""

from speedsite.attempts.models import Attempt
from speedsite.rules.legal import can_act
from speedsite.rules.moves import Play
from speedsite.rules.notation import read_move, write_move
from speedsite.rules.outcome import gone_out
from speedsite.rules.table import Seat
from tutorial.games.robot import bot
from tutorial.games.setup.pace import STEP_MS, think_ms
from tutorial.games.state import RoundState

FRESH_LOOK, DRAW_OR_FILL = 0.5, 0.5
"""As shares of the time that North takes to play a card."""


class North:
    def __init__(self, attempt: Attempt, state: RoundState, *, waits: bool) -> None:
        self.attempt, self.mind, self.pace, self.waits = attempt, state.north, state.pace, waits

    def watch(self) -> None:
        """After a change on the table. A move that is due keeps its time, if it is a race."""
        table, seat = self.attempt.table, self.attempt.bot
        if seat is None:
            return
        is_idle = gone_out(table) is not None or not can_act(table, seat)
        if is_idle or (self.waits and can_act(table, seat.other)):
            self.mind.due = None
            return
        if self.mind.due is None:
            self._plan(seat)
        if not can_act(table, seat.other):
            self._hurry(seat)

    def accept_invitation(self) -> None:
        seat = self.attempt.bot
        if self.waits and seat is not None and can_act(self.attempt.table, seat):
            self._plan(seat)
            self.take_turn()

    def take_turn(self) -> None:
        if (seat := self.attempt.bot) is not None and self._is_beaten():
            self._plan(seat, FRESH_LOOK)
        else:
            self.attempt.make(read_move(self.mind.plan))
            self.mind.due = None
        self.watch()

    def _is_beaten(self) -> bool:
        """Whether the pile that North is reaching for has been covered."""
        move = read_move(self.mind.plan)
        return isinstance(move, Play) and self.attempt.table.tops[move.pile] != self.mind.saw

    def _hurry(self, seat: Seat) -> None:
        """The next move is North's however long it takes, so waiting for it decides nothing."""
        if self._is_beaten():
            self._plan(seat, FRESH_LOOK)
        soon = self.attempt.clock + STEP_MS
        self.mind.due = min(self.mind.due or soon, soon)

    def _plan(self, seat: Seat, haste: float = 1.0) -> None:
        mind, seen = self.mind, self.attempt.table.seen_by(seat)
        # Counting North's own looks keeps its luck the same whatever the learner does meanwhile.
        mind.looks += 1
        rng = self.attempt.rng(f"north {mind.looks}")
        wait = STEP_MS if self.waits else think_ms(self.pace, rng) * haste
        move = bot.choose(seen, seat, self.pace, rng)
        if isinstance(move, Play):
            mind.saw = str(seen.tops[move.pile])
        elif not self.waits:
            wait *= DRAW_OR_FILL
        mind.plan, mind.due = write_move(move), self.attempt.clock + round(wait)
