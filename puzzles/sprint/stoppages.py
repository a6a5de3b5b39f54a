"""Time that a sprint's clock leaves out, because a higher layer has stopped the learner."""

from collections.abc import Callable, Sequence

from django.utils import timezone

from speedsite.attempts.models import Participant

Stops = Sequence[Sequence[int]]
"""When each began, and when it ended or is due to."""
SOURCES: list[Callable[[Participant], Stops]] = []
"""`speedsite/wiring.py` fills it."""


def of(participant: Participant) -> Stops:
    if participant.learner_id is None:
        return []
    return [stop for stops in SOURCES for stop in stops(participant)]


def now_ms() -> int:
    """By the server's clock, since 1970."""
    return int(timezone.now().timestamp() * 1000)
