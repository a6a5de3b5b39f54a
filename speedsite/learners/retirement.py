"""A cookie or an open board can outlive its learner. It must never bring them back."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import Value
from django.db.models.functions import Concat, Substr
from django.utils import timezone

from speedsite.learners.models import RETIRED_MARK, Learner, Reason, Retired, hash_code
from speedsite.web.guards.refusals import RefusedError
from speedsite.web.sql import Select, execute, insert

_RETIRED = Select[Retired]("FROM learners_retired retired WHERE id = %s", retired=Retired)
_TOUCH = "UPDATE learners_learner SET last_used = %s WHERE id = %s AND code NOT LIKE %s"


class RetiredError(RefusedError):
    def __init__(self, retired: Retired) -> None:
        super().__init__(409, retired.message)
        self.learner, self.heir = retired.id, retired.heir


def retire(ids: Collection[UUID], reason: Reason, heir: UUID | None = None) -> None:
    """Call it in a transaction, before the learners' work is moved or deleted."""
    # The lock lets a move that is being saved finish first.
    locked = Learner.objects.select_for_update().filter(id__in=ids).order_by("id")
    rows = [
        Retired(id=one, reason=reason, heir=heir, code_hash=hash_code(code))
        for one, code in locked.values_list("id", "code")
    ]
    Retired.objects.bulk_create(rows, ignore_conflicts=True)
    Learner.objects.filter(id__in=ids).update(code=Concat(Value(RETIRED_MARK), Substr("code", 2)))
    # Whoever was merged into them shares their fate, so an heir is never itself retired.
    Retired.objects.filter(heir__in=ids).update(reason=reason, heir=heir)


def retirement_of(learner: UUID) -> Retired | None:
    return next((retired for (retired,) in _RETIRED.all(learner)), None)


def refuse_if_retired(learner: UUID) -> None:
    if retired := retirement_of(learner):
        raise RetiredError(retired)


def living(learner: UUID) -> UUID:
    """The learner, or their heir after a merge. Raises RetiredError if neither is left."""
    retired = retirement_of(learner)
    if retired is None:
        return learner
    if retired.heir is None:
        raise RetiredError(retired)
    return retired.heir


def touch(learner: UUID) -> None:
    """Lock the row and put off its expiry, or make it at a first action. Raises RetiredError."""
    if not execute(_TOUCH, timezone.now(), learner, f"{RETIRED_MARK}%"):
        refuse_if_retired(learner)
        insert(Learner(id=learner), unique=("id",), changing=("last_used",))
