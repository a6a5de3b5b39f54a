"""Changes to whom attempts belong to. Call each inside a transaction."""

from uuid import UUID

from django.db.models import F, QuerySet

from speedsite.attempts.keys import Topic
from speedsite.attempts.models import Attempt, Closure, Holder, Standing
from speedsite.attempts.standings import settle
from speedsite.learners.models import Learner, Reason
from speedsite.learners.retirement import retire


def hand_over(old: UUID, new: UUID) -> None:
    """All of one learner's seats become another's."""
    seats = Holder.objects.filter(learner=old)
    theirs = Standing.objects.filter(learner=old)
    in_common = _topics(theirs) & _topics(Standing.objects.filter(learner=new))
    _outdate(seats)
    seats.update(learner=new)
    for topic in in_common:
        theirs.filter(kind=topic.kind, subject=topic.subject).delete()
    theirs.update(learner=new)
    for topic in in_common:
        settle(new, topic)


def release(assignment: str) -> None:
    """The teacher's view of the work goes. The learners keep all of it as their own."""
    seats = Holder.objects.filter(assignment=assignment)
    _outdate(seats)
    seats.update(assignment="")
    Standing.objects.filter(assignment=assignment).delete()
    set_closed(assignment, False)


def set_closed(assignment: str, closed: bool) -> None:
    """While it is closed, nothing that a learner does changes the teacher's view."""
    if closed:
        Closure.objects.get_or_create(assignment=assignment)
    else:
        Closure.objects.filter(assignment=assignment).delete()


def delete_learners(learners: QuerySet[Learner], reason: Reason = Reason.DELETED) -> None:
    ids = list(learners.values_list("id", flat=True))
    retire(ids, reason)
    delete_seats(Holder.objects.filter(learner__in=ids))
    Learner.objects.filter(id__in=ids).delete()


def delete_seats(seats: QuerySet[Holder]) -> None:
    """An attempt stays for as long as anyone else has a seat at it."""
    theirs = seats.values("attempt")
    shared = Holder.objects.filter(attempt__in=theirs).exclude(id__in=seats).values("attempt")
    Attempt.objects.filter(id__in=theirs).exclude(id__in=shared).delete()
    _outdate(seats)
    seats.delete()


def _outdate(seats: QuerySet[Holder]) -> None:
    """A request that has already read these seats must read them again before it saves."""
    Attempt.objects.filter(id__in=seats.values("attempt")).update(revision=F("revision") + 1)


def _topics(standings: QuerySet[Standing]) -> set[Topic]:
    return {Topic(*row) for row in standings.values_list("kind", "subject")}
