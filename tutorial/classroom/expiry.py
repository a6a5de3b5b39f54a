"""What nobody has used for 18 months is deleted."""

import time
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from speedsite.attempts.models import Holder
from speedsite.attempts.owners import delete_learners, delete_seats
from speedsite.learners.models import Learner, Reason, Retired
from speedsite.web.cookies import LONGEST_SECONDS
from speedsite.web.models import Receipt
from tutorial.classroom.models import Classroom, DeletedLink, HeldKey, Link
from tutorial.classroom.register import delete_class

KEPT_UNUSED = timedelta(days=548)
KEPT_WITHOUT_LEARNER = timedelta(days=7)
RECEIPTS_KEPT = timedelta(days=30)
RETIRED_KEPT = timedelta(days=1, seconds=LONGEST_SECONDS)
BATCH = 50


def expire() -> None:
    now = timezone.now()
    cutoff = now - KEPT_UNUSED
    idle = Classroom.objects.filter(last_used__lt=cutoff)
    for classroom in idle.exclude(pupils__learner__last_used__gte=cutoff):
        codes = Link.objects.filter(classroom=classroom).values("code")
        if not Holder.objects.filter(assignment__in=codes, begun_at__gte=cutoff).exists():
            delete_class(classroom)
    for batch in _batches(Learner.objects.filter(last_used__lt=cutoff).values_list("id")):
        with transaction.atomic():
            delete_learners(
                Learner.objects.filter(id__in=batch, last_used__lt=cutoff), Reason.EXPIRED
            )
    ownerless = Holder.objects.filter(learner=None, begun_at__lt=now - KEPT_WITHOUT_LEARNER)
    for batch in _batches(ownerless.values_list("id")):
        with transaction.atomic():
            delete_seats(Holder.objects.filter(id__in=batch))
    receipts = Receipt.objects.filter(made_at__lt=now - RECEIPTS_KEPT)
    for batch in _batches(receipts.values_list("pk")):
        Receipt.objects.filter(pk__in=batch).delete()
    DeletedLink.objects.filter(deleted_on__lt=cutoff).delete()
    retired = Retired.objects.filter(retired_on__lt=now - RETIRED_KEPT)
    for batch in _batches(retired.values_list("pk")):
        Retired.objects.filter(pk__in=batch).delete()
    dead_keys = HeldKey.objects.filter(
        ~Exists(Classroom.objects.filter(key_hash=OuterRef("key_hash")))
    )
    for batch in _batches(dead_keys.values_list("id")):
        HeldKey.objects.filter(id__in=batch).delete()


def _batches(ids: QuerySet[Any, Any]) -> Iterator[list[object]]:
    """Short transactions with gaps between, so that moves are never kept waiting."""
    while batch := [one for (one,) in ids[:BATCH]]:
        yield batch
        time.sleep(0.02)
