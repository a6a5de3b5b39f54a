"""The teacher's side of the room: the projector, which is its lobby."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from speedsite.languages.choice import passed_on
from speedsite.learners.visitor import Request
from speedsite.web.guards.access import teachers_page
from speedsite.web.guards.once import is_stale, once, stamp
from speedsite.web.guards.refusals import RefusedError
from speedsite.web.http.addresses import public_address
from tutorial.classroom.models import Link
from tutorial.classroom.room import presence
from tutorial.classroom.room.models import Tablet
from tutorial.classroom.teachers import keys
from tutorial.classroom.views.form_languages import back_to_sharing


@teachers_page
def projector(request: Request, code: str) -> HttpResponse:
    link = keys.own_link(request, code)
    context = {
        "title": link.title,
        "address": public_address(request, passed_on(request, link.get_absolute_url())),
        "home": public_address(request, ""),
    }
    return render(request, "classroom/projector.html", context | _lobby_context(link))


@teachers_page
def lobby(request: Request, code: str) -> HttpResponse:
    """The server's front holds the request until the room has changed."""
    context = _lobby_context(keys.own_link(request, code))
    return render(request, "classroom/room/lobby.html", context)


@teachers_page
@require_POST
@once
def open_or_close(request: Request, code: str) -> HttpResponse:
    link = keys.own_link(request, code)
    if not link.classroom.has_pupils:
        raise Http404
    if "close" in request.POST:
        presence.close_room(link)
    elif link.closed:
        raise RefusedError(409, _("This link is closed. Reopen it before you start the lesson."))
    else:
        presence.open_room(link)
    return back_to_sharing(request, "projector", code)


@teachers_page
@require_POST
@once
def send_out(request: Request, code: str, number: int) -> HttpResponse:
    link = keys.own_link(request, code)
    pupil = link.classroom.pupils.filter(number=number).first()
    tablet = Tablet.objects.of(pupil).first() if pupil else None
    # By now the right child may have taken the name, on another tablet.
    if pupil and tablet and not is_stale(request, tablet.id):
        presence.send_out(pupil, tablet)
    return back_to_sharing(request, "projector", code)


def _lobby_context(link: Link) -> dict[str, object]:
    # The mark is read first, so that a change made while this is drawn is not missed.
    room = presence.room_of(link.classroom)
    tablets = [
        (stamp(tablet.id), [(pupil, tablet.was_picked(pupil)) for pupil in tablet.pupils])
        for tablet in presence.tablets(link.classroom_id)
    ]
    return {
        "link": link,
        "room": room,
        "is_open": presence.is_open_for(link),
        "wait": presence.mark_of(room),
        "tablets": tablets,
        "present": sum(len(pupils) for _stamp, pupils in tablets),
        "enrolled": link.classroom.pupils.count(),
        "class_header": None,
    }
