"""Time that a sprint's clock leaves out, because a higher layer has stopped the learner."""

from collections.abc import Callable, Sequence

from django.utils import timezone

from speedsite.attempts.models import Holder

Stops = Sequence[Sequence[int]]
"""When each began, and when it ended or is due to."""
_SOURCES: list[Callable[[Holder], Stops]] = []


def source(stops: Callable[[Holder], Stops]) -> None:
    _SOURCES.append(stops)


def of(holder: Holder) -> Stops:
    return [stop for stops in _SOURCES for stop in stops(holder)] if holder.learner_id else []


def now_ms() -> int:
    """By the server's clock, since 1970."""
    return int(timezone.now().timestamp() * 1000)
