"""Changes to whom attempts belong to. Call each inside a transaction.

Each does one batch of the work, and leaves the rest for the background.
"""

from collections.abc import Collection
from uuid import UUID

from django.db.models import QuerySet

from speedsite.attempts.models import Leftover, Participant, Standing
from speedsite.attempts.seats.standings import recompute_standing
from speedsite.attempts.upkeep import batches
from speedsite.attempts.upkeep.leftovers import put_off
from speedsite.learners.models import Learner, Reason
from speedsite.learners.retirement import retire, touch


def hand_over(old: UUID, new: UUID) -> None:
    """A retired learner's seats become another's, and then their row is deleted."""
    _vacate_places({old})
    Leftover.objects.filter(heir=old).update(heir=new)
    if batches.hand_over_some(old, new):
        batches.delete_some([old])
    else:
        put_off([Leftover(learner_id=old, heir_id=new)])


def unlink(*link_codes: str) -> None:
    """The teacher's view of the work goes. The learners keep all of it as their own."""
    if not batches.unlink_some(link_codes):
        put_off(Leftover(link_code=one) for one in link_codes)


def delete_learners(learners: QuerySet[Learner], reason: Reason = Reason.DELETED) -> None:
    locked = learners.select_for_update(of=("self",)).order_by("id")
    ids = set(locked.values_list("id", flat=True))
    retire(ids, reason)
    _vacate_places(ids)
    if not batches.delete_some(ids):
        put_off(Leftover(learner_id=one) for one in ids)


def take_back(learner: UUID, seat_ids: Collection[int]) -> None:
    """For work that someone else did under this name. The learner stands as if it never was."""
    touch(learner)
    seats = Participant.objects.filter(learner=learner, id__in=seat_ids)
    topics = {seat.id: seat.topic for seat in seats}
    batches.delete_seats(topics)
    for topic in set(topics.values()):
        Standing.objects.filter(learner=learner, **topic._asdict()).delete()
        recompute_standing(learner, topic)


def _vacate_places(ids: set[UUID]) -> None:
    """A place in a class goes at once, even if the learner's row must last a little longer."""
    for relation in Learner._meta.related_objects:
        if relation.one_to_one:
            places = relation.field.model._default_manager
            places.filter(**{f"{relation.field.name}__in": ids}).delete()
