"""Scores that outlast a run. A seat holds its run's score as it grows, and its lineup as a tag."""

from uuid import UUID

from django.db.models import QuerySet

from puzzles.sprint.models import Best
from puzzles.sprint.terms import KIND
from speedsite.attempts.models import Participant


def best_of(learner: UUID | None, *, is_timed: bool) -> int:
    bests = Best.objects.filter(learner=learner, is_timed=is_timed)
    return bests.values_list("score", flat=True).first() or 0


def raise_best(learner: UUID, score: int, *, is_timed: bool) -> None:
    """Call it with the learner's row locked."""
    if score > best_of(learner, is_timed=is_timed):
        Best.objects.update_or_create({"score": score}, learner_id=learner, is_timed=is_timed)


def has_met(learner: UUID | None, code: str) -> bool:
    return Participant.objects.of(learner, KIND).filter(tags=code).exists()


def total_of(seats: QuerySet[Participant]) -> int:
    """The puzzles solved in each learner's best run at these seats. It reads no log or state."""
    runs = seats.filter(kind=KIND).order_by("first_score", "-id")
    rows = runs.values_list("learner", "attempt", "first_score")
    best = {learner: (attempt, score) for learner, attempt, score in rows}
    # By attempt, because two who share a seat solve each puzzle once.
    return sum(dict(best.values()).values())


def hand_over_bests(old: UUID, new: UUID) -> None:
    for best in Best.objects.filter(learner=old):
        raise_best(new, best.score, is_timed=best.is_timed)
