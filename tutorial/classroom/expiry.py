"""What nobody has used for 18 months is deleted."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from puzzles.sprint.models import Lineup
from speedsite.attempts.models import Participant
from speedsite.attempts.upkeep import batches
from speedsite.attempts.upkeep.leftovers import finish_all, taking_turns
from speedsite.attempts.upkeep.owners import delete_learners
from speedsite.learners.models import Learner, Reason, Retired
from speedsite.web.http.exchange import LONGEST_COOKIE_SECONDS
from speedsite.web.models import Receipt
from tutorial.classroom.models import Classroom, DeletedLink, HeldKey, Link
from tutorial.classroom.register import delete_class
from tutorial.classroom.room.lead.models import Lead
from tutorial.classroom.room.models import Tablet
from tutorial.games.pairs import tables

KEPT_UNUSED = timedelta(days=548)
KEPT_WITHOUT_LEARNER = timedelta(days=7)
RECEIPTS_KEPT = timedelta(days=30)
RETIRED_KEPT = timedelta(days=1, seconds=LONGEST_COOKIE_SECONDS)


def expire() -> None:
    finish_all()
    now = timezone.now()
    _expire_classes(now - KEPT_UNUSED)
    _expire_learners(now - KEPT_UNUSED)
    _expire_ownerless(now - KEPT_WITHOUT_LEARNER)
    _delete(Lineup.objects.filter(last_used__lt=now - KEPT_UNUSED))
    _delete(tables.expired())
    _delete(Receipt.objects.filter(made_at__lt=now - RECEIPTS_KEPT))
    _delete(DeletedLink.objects.filter(deleted_on__lt=now - KEPT_UNUSED))
    _delete(Retired.objects.filter(retired_on__lt=now - RETIRED_KEPT))
    _delete(Lead.objects.filter(room__closes_at__lt=now))
    _delete(Tablet.objects.filter(until__lt=now))
    opened = Classroom.objects.filter(key_hash=OuterRef("key_hash"))
    _delete(HeldKey.objects.filter(~Exists(opened)))


def _expire_classes(cutoff: datetime) -> None:
    idle = Classroom.objects.filter(last_used__lt=cutoff)
    idle = idle.exclude(pupils__learner__last_used__gte=cutoff)
    for classroom in idle.all():
        codes = Link.objects.filter(classroom=classroom).values("code")
        if Participant.objects.filter(link_code__in=codes, begun_at__gte=cutoff).exists():
            continue
        with taking_turns():
            Classroom.lock(id=classroom.id)
            # Asked again, because someone may just have come back.
            if idle.contains(classroom):
                delete_class(classroom)
        finish_all()


def _expire_learners(cutoff: datetime) -> None:
    unused = Learner.objects.filter(last_used__lt=cutoff)
    for ids in _batches(unused):
        with taking_turns():
            delete_learners(unused.filter(id__in=ids), Reason.EXPIRED)
        finish_all()


def _expire_ownerless(cutoff: datetime) -> None:
    """The far seat at a shared device has no learner, but its round belongs to the near one."""
    owned = Participant.objects.filter(attempt=OuterRef("attempt")).exclude(learner=None)
    for ids in _batches(
        Participant.objects.filter(~Exists(owned), learner=None, begun_at__lt=cutoff)
    ):
        with taking_turns():
            batches.delete_seats(ids)


def _delete(rows: QuerySet[Any]) -> None:
    for ids in _batches(rows):
        with taking_turns():
            rows.filter(pk__in=ids).delete()


def _batches(rows: QuerySet[Any]) -> Iterator[list[Any]]:
    """The rows are found once, with no lock held, so the time grows only with their number."""
    ids = list(rows.values_list("pk", flat=True))
    for start in range(0, len(ids), batches.MOST_SEATS):
        yield ids[start : start + batches.MOST_SEATS]
