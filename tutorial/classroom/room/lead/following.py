"""A pupil's screen in an open room: whether it is covered, and whether it is in the right place."""

from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from puzzles.sprint import stoppages
from speedsite.attempts.models import Participant
from speedsite.learners.visitor import read_uuid
from tutorial.classroom.models import Classroom, Link
from tutorial.classroom.room import presence
from tutorial.classroom.room.lead import commands, tables
from tutorial.classroom.room.lead.models import ClassTable, Follower, Mode

TABLE, ASIDE, WAITING, SEATING = "table", "aside", "waiting", "seating"
"""A page says where it is by its topic, or by one of these and the move that it was opened
under. A table adds its id."""


class Orders(NamedTuple):
    news: str
    """Where to ask for the next. With none, the screen is no longer led."""
    is_covered: bool = False
    go: str = ""


def follower_of(learner: UUID | None) -> Follower | None:
    now = timezone.now()
    found = Follower.objects.select_related("lead", "tablet").filter(
        tablet__pupil__learner=learner, tablet__until__gt=now, lead__room__closes_at__gt=now
    )
    return next(iter(found), None) if learner else None


def is_held(link: Link, learner: UUID) -> bool:
    follower = follower_of(learner) if presence.is_open_for(link) else None
    return follower is not None and follower.lead.is_holding


def enter(link: Link, learner: UUID) -> None:
    """From now on the tablet follows the teacher, and during a round it has a table."""
    with transaction.atomic():
        Classroom.lock(id=link.classroom_id)
        tablet = presence.tablets(link.classroom_id).filter(pupil__learner=learner).first()
        if tablet and (lead := commands.lead_of(link)):
            if Follower.objects.get_or_create(tablet=tablet, lead=lead)[1]:
                presence.note_change(link.classroom_id)
            if lead.mode == Mode.GAMES and not tables.table_of(lead, tablet):
                tables.seat_latecomer(lead, tablet)
                commands.tell(lead)


def orders_for(follower: Follower, at: str, *, in_haste: bool = False) -> Orders:
    """`in_haste` when the whole class is asking at once, so that the slower checks wait."""
    lead = follower.lead
    query = {"at": at, "wait": str(commands.mark_of(lead))}
    news = reverse("follow", args=[lead.link_id], query=query)
    go = "" if _is_in_place(follower, at, in_haste) else reverse("here", args=[lead.link_id])
    return Orders(news, lead.is_eyes_up, go)


def _is_in_place(follower: Follower, at: str, in_haste: bool) -> bool:
    lead, (page, _space, which) = follower.lead, at.partition(" ")
    if not lead.is_holding:
        return page not in (WAITING, SEATING)
    if page == TABLE and lead.mode == Mode.GAMES:
        move, _space, table_id = which.partition(" ")
        wanted = read_uuid(table_id)
        if move != str(lead.move) or wanted is None:
            return False
        if in_haste:
            return ClassTable.objects.filter(id=wanted).exists()
        table = tables.table_of(lead, follower.tablet)
        return table is not None and table.id == wanted
    return at in lead.places or (page in (ASIDE, WAITING) and which == str(lead.move))


def eyes_up_times(participant: Participant) -> stoppages.Stops:
    follower = follower_of(participant.learner_id)
    is_led = follower and participant.link_code in ("", follower.lead.link_id)
    return follower.lead.stops if follower and is_led else []
