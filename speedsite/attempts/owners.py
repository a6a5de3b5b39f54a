"""Changes to whom attempts belong to. Call each inside a transaction.

Each does one batch of the work, and leaves the rest for the background.
"""

from uuid import UUID

from django.db.models import QuerySet

from speedsite.attempts import batches
from speedsite.attempts.leftovers import leave
from speedsite.attempts.models import Closure, Leftover
from speedsite.learners.models import Learner, Reason
from speedsite.learners.retirement import retire


def hand_over(old: UUID, new: UUID) -> None:
    """A retired learner's seats become another's, and then their row is deleted."""
    _vacate_places({old})
    Leftover.objects.filter(heir=old).update(heir=new)
    if batches.hand_over_some(old, new):
        batches.delete_some([old])
    else:
        leave([Leftover(learner_id=old, heir_id=new)])


def release(*assignments: str) -> None:
    """The teacher's view of the work goes. The learners keep all of it as their own."""
    Closure.objects.filter(assignment__in=assignments).delete()
    if not batches.release_some(assignments):
        leave(Leftover(assignment=one) for one in assignments)


def set_closed(assignment: str, closed: bool) -> None:
    """While it is closed, nothing that a learner does changes the teacher's view."""
    if closed:
        Closure.objects.get_or_create(assignment=assignment)
    else:
        Closure.objects.filter(assignment=assignment).delete()


def delete_learners(learners: QuerySet[Learner], reason: Reason = Reason.DELETED) -> None:
    locked = learners.select_for_update(of=("self",)).order_by("id")
    ids = set(locked.values_list("id", flat=True))
    retire(ids, reason)
    _vacate_places(ids)
    if not batches.delete_some(ids):
        leave(Leftover(learner_id=one) for one in ids)


def _vacate_places(ids: set[UUID]) -> None:
    """A place in a class goes at once, even if the learner's row must last a little longer."""
    for relation in Learner._meta.related_objects:
        if relation.one_to_one:
            places = relation.field.model._default_manager
            places.filter(**{f"{relation.field.name}__in": ids}).delete()
