"""What nobody has used for 18 months is deleted."""

import time
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from speedsite.attempts.models import Attempt
from speedsite.learners.models import Learner
from tutorial.classroom.models import Classroom, Link
from tutorial.classroom.register import delete_class

KEPT_UNUSED = timedelta(days=548)
KEPT_WITHOUT_LEARNER = timedelta(days=7)
BATCH = 50


def expire() -> None:
    now = timezone.now()
    cutoff = now - KEPT_UNUSED
    idle = Classroom.objects.filter(last_used__lt=cutoff)
    for classroom in idle.exclude(pupils__learner__last_used__gte=cutoff):
        codes = Link.objects.filter(classroom=classroom).values("code")
        if not Attempt.objects.filter(assignment__in=codes, started_at__gte=cutoff).exists():
            delete_class(classroom)
    _delete_in_batches(Learner.objects.filter(last_used__lt=cutoff))
    _delete_in_batches(
        Attempt.objects.filter(learner=None, started_at__lt=now - KEPT_WITHOUT_LEARNER)
    )


def _delete_in_batches(rows: QuerySet[Learner] | QuerySet[Attempt]) -> None:
    """Short transactions with gaps between, so that moves are never kept waiting."""
    while batch := list(rows.values_list("id", flat=True)[:BATCH]):
        rows.filter(id__in=batch).delete()
        time.sleep(0.02)
