"""Which attempt a page shows. Opening one writes nothing."""

from datetime import datetime
from typing import Any
from uuid import UUID, uuid4

from django.utils import timezone
from django.utils.crypto import salted_hmac

from speedsite.attempts.activity import Activity
from speedsite.attempts.models import MOST_EVENTS, Attempt, Holder
from speedsite.attempts.tickets import Ticket
from speedsite.attempts.viewer import OPENER


def open_seat(
    activity: Activity[Any],
    learner: UUID | None,
    assignment: str = "",
    *,
    wanted: UUID | None = None,
    after: UUID | None = None,
    opened_at: datetime | None = None,
) -> tuple[Holder, Ticket]:
    """A seat at the attempt wanted, else at the learner's open one, else at a new one.

    With `after`, that attempt is not resumed. `opened_at` is for a page that was open before.
    """
    own = Holder.objects.select_related("attempt").filter(
        learner=learner,
        kind=activity.kind,
        subject=activity.key.subject,
        assignment=assignment,
        attempt__version=activity.version,
    )
    holder = own.filter(attempt=wanted).first() if wanted else None
    latest = None
    if holder is None:
        # Without a learner, only an attempt named in the address is known to be this visitor's.
        latest = (own if learner else own.filter(attempt__in=[after])).last()
        if latest and (latest.attempt_id != after or activity.is_series):
            holder = activity.resumed(latest)
    if holder and holder.attempt.length >= MOST_EVENTS:
        holder, latest = None, holder
    ticket = Ticket(
        holder.attempt_id if holder else _next_id(activity, learner, assignment, latest),
        activity.key,
        activity.version,
        holder.seat if holder else OPENER,
        learner,
        latest.attempt_id if latest and not holder else None,
        round((opened_at or timezone.now()).timestamp(), 3),
        activity.aids,
    )
    return holder or new_seat(activity, ticket, learner, assignment, latest), ticket


def new_seat(
    activity: Activity[Any],
    ticket: Ticket,
    learner: UUID | None,
    assignment: str,
    previous: Holder | None,
) -> Holder:
    """It has no row until its first action."""
    attempt = Attempt(
        id=ticket.attempt,
        **ticket.key._asdict(),
        version=ticket.version,
        bot_seat=activity.bot,
        started_at=ticket.issued_at,
    )
    attempt.seats = {}
    holder = attempt.sit(ticket.seat, learner, assignment)
    activity.begin(holder, previous)
    return holder


def _next_id(
    activity: Activity[Any], learner: UUID | None, assignment: str, latest: Holder | None
) -> UUID:
    if not (activity.is_series and (learner or latest)):
        return uuid4()
    name = f"{learner} {activity.key.topic} {assignment} {latest and latest.attempt_id}"
    return UUID(bytes=salted_hmac("series", name, algorithm="sha256").digest()[:16])
