"""The star rule, for steps, lessons and puzzles alike."""

from collections.abc import Sequence

from speedsite.attempts.models import Holder

MOST_STARS = 3
_HELPS_FOR_TWO = 2


def stars_for(seats: Sequence[Holder], more_helps: int = 0) -> int:
    """What a solve is worth after these attempts. Each hint, retry and new attempt is a help."""
    if any(seat.saw_answer for seat in seats):
        return 1
    helps = sum(seat.hints + seat.retries for seat in seats) + len(seats) - 1 + more_helps
    return MOST_STARS if not helps else 2 if helps <= _HELPS_FOR_TWO else 1


def mean_stars(stars: Sequence[int]) -> int:
    """For a whole made of parts: nothing until every part is done."""
    return int(sum(stars) / len(stars) + 0.5) if all(stars) else 0
