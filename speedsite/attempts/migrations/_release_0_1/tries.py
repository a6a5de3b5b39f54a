"""How the first try at a step or a puzzle ended."""

from datetime import timedelta

from speedsite.attempts.migrations._release_0_1.rows import Row, Seat


def first_try(seat: Seat, *, hinted: bool, clean: bool) -> Row:
    """It was missed if it came to a dead end. `hinted` and `clean` say how a solve went."""
    old = seat.old
    before, dead_end, _rest = seat.attempt["log"].partition("\tdead-end\t")
    if dead_end:
        # The row keeps only the time of its last ending, so go by the game clock.
        ended = old.started_at + timedelta(milliseconds=int(before.rpartition("\n")[2]))
        return {"first_try": "missed", "first_try_at": min(ended, old.finished_at or ended)}
    if old.result:
        verdict = "hinted" if hinted else "clean" if clean else "retried"
        return {"first_try": verdict, "first_try_at": old.finished_at}
    return {}
