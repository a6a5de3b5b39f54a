"""The tablet behind a request. A form changes its row once, and sets its cookie every time."""

from uuid import UUID, uuid4, uuid5

from django.db import transaction
from django.utils import timezone

from speedsite.learners.visitor import Request, read_uuid
from speedsite.web.guards.once import new_id_for
from speedsite.web.sql import Select
from tutorial.classroom.models import Classroom, Link, Pupil
from tutorial.classroom.room import presence
from tutorial.classroom.room.models import Tablet
from tutorial.classroom.visitors.languages import adopt_pick, clear_pick

COOKIE = "tablet"
_TABLET = Select[Tablet, Pupil, Pupil | None](
    """FROM room_tablet tablet JOIN classroom_pupil pupil ON pupil.id = tablet.pupil_id
    LEFT JOIN classroom_pupil partner ON partner.id = tablet.partner_id
    WHERE tablet.id = %s AND tablet.until > %s""",
    tablet=Tablet,
    pupil=Pupil,
    partner=Pupil,
)


def presented_id(request: Request) -> UUID | None:
    return read_uuid(request.COOKIES.get(COOKIE, ""))


def presented_tablet(request: Request) -> Tablet | None:
    """Read afresh. It costs no query on a device that no pupil has sat at."""
    tablet_id = presented_id(request)
    for tablet, pupil, partner in _TABLET.all(tablet_id, timezone.now()) if tablet_id else ():
        tablet.pupil, tablet.partner = pupil, partner
        return tablet
    return None


def tablet_of(request: Request) -> Tablet | None:
    """The one at which the present learner sits, if it is this device."""
    if "tablet" not in vars(request):
        found = presented_tablet(request)
        is_theirs = found and (
            found.pupil.learner_id == request.visitor.claimed
            or found.pupil.learner_id == request.visitor.learner
        )
        vars(request)["tablet"] = found if is_theirs else None
    tablet: Tablet | None = vars(request)["tablet"]
    return tablet


def partner_of(request: Request, link: Link | None = None) -> Pupil | None:
    """With a link, only if it is their class's."""
    tablet = tablet_of(request)
    partner = tablet.partner if tablet else None
    return partner if partner and (not link or link.classroom_id == partner.classroom_id) else None


def new_tablet_id(request: Request) -> UUID:
    return uuid5(new_id_for(request), COOKIE)


def change_places(request: Request, learner: UUID | None, *, picked: bool = False) -> Tablet | None:
    """Whoever was at this tablet gets up, and the learner sits down if they are a pupil."""
    before = presented_tablet(request)
    classes = Pupil.objects.filter(learner=learner).values_list("classroom", flat=True)
    Classroom.lock(id__in=[*classes, before.pupil.classroom_id] if before else classes)
    if before := presented_tablet(request):
        presence.leave(before.pupil)
    pupil = Pupil.objects.filter(learner=learner).first()
    if pupil is None:
        return None
    adopt_pick(request, pupil)
    return presence.sit(new_tablet_id(request), pupil, picked=picked)


def keep_place(request: Request) -> None:
    """Gives the browser the tablet that this form has made, if it made one."""
    made = Tablet.objects.filter(id=new_tablet_id(request)).first()
    if made:
        clear_pick(request)
    if made or presented_id(request):
        request.visitor.cookies[COOKIE] = made.id.hex if made else ""


def notice(request: Request, link: Link) -> None:
    """A pupil who was at work before the room opened comes in with their next move."""
    if not presence.is_open_for(link) or tablet_of(request):
        return
    playing = link.classroom.pupils.filter(learner=request.visitor.claimed)
    if (pupil := playing.first()) and not presence.is_present(pupil):
        with transaction.atomic():
            Classroom.lock(id=link.classroom_id)
            if playing.exists() and not presence.is_present(pupil):
                presence.sit(uuid4(), pupil)
