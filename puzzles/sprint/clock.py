"""A countdown by the server's clock, which stands still while a teacher covers the screen."""

from puzzles.sprint.stoppages import Stops, now_ms
from speedsite.attempts.contract.activity import State


class Countdown(State):
    began_at: int = 0
    """By the server's clock, in milliseconds since 1970."""
    stops: list[list[int]] = []
    """When the clock stood still, in the same way."""
    allowed: int = 0
    """When the time is up, counting from the start."""

    @property
    def elapsed(self) -> int:
        now, began = now_ms(), self.began_at
        stood_still = sum(max(min(end, now) - max(start, began), 0) for start, end in self.stops)
        return max(now - began - stood_still, 0) if began else 0

    @property
    def time_left(self) -> int:
        return max(self.allowed - self.elapsed, 0)

    def begin(self) -> None:
        self.began_at = now_ms()

    def leave_out(self, stops: Stops) -> None:
        """Later word of a stop replaces the earlier."""
        ends = {start: end for start, end in (*self.stops, *stops) if end > self.began_at}
        self.stops = [[start, end] for start, end in ends.items()]
