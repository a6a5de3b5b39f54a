"""Getting into a class: as someone new, by picking an animal, or beside another pupil."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from speedsite.learners import codes
from speedsite.learners.device import become, welcome
from speedsite.learners.visitor import Request
from speedsite.web.guards import limits
from speedsite.web.guards.access import page
from speedsite.web.guards.once import new_id_for, once
from speedsite.web.guards.refusals import RefusedError
from tutorial.classroom import register
from tutorial.classroom.models import Classroom, Link, Pupil
from tutorial.classroom.room import presence
from tutorial.classroom.room.lead import early
from tutorial.classroom.room.lead.following import Orders
from tutorial.classroom.room.models import Tablet
from tutorial.classroom.views.players import after_signing_in, code_fault
from tutorial.classroom.visitors.languages import greet_newcomer
from tutorial.classroom.visitors.membership import find_link
from tutorial.classroom.visitors.people import players_here
from tutorial.classroom.visitors.tablet import change_places, keep_place, new_tablet_id, tablet_of


class NotJoinedError(Exception):
    """The message tells the child why, above the same choices."""


def ways_in(
    request: Request, link: Link, first: Pupil | None = None, fault: str = ""
) -> HttpResponse:
    """The join page. With `first`, it asks who is sharing that pupil's tablet."""
    if first is None:
        greet_newcomer(request, link.classroom)
    is_two = "two" in request.GET or "two" in request.POST
    known = [
        one
        for one in players_here(request)
        if one.pupil and one.pupil.classroom_id == link.classroom_id and one.pupil != first
    ]
    to_pick, orders = [], None
    if presence.is_open_for(link):
        offered = [first, *(one.pupil for one in known)]
        to_pick = [one for one in presence.absent(link.classroom) if one not in offered]
    elif not (first or is_two) and presence.absent(link.classroom).exists():
        orders = Orders(early.address_for(link.code, link.get_absolute_url()))
    context = {
        "title": link.title,
        "link": link,
        "first": first,
        "is_two": is_two,
        "players": known,
        "to_pick": to_pick,
        "orders": orders,
        "fault": fault,
        "typed": request.POST.get("code", "")[:40],
    }
    return render(request, "classroom/join.html", context, status=409 if fault else 200)


@page(picked="always")
@require_POST
def join(request: Request, code: str) -> HttpResponse:
    response = _join(request, code)
    if pupil := Pupil.objects.filter(learner=new_id_for(request)).first():
        become(request, pupil.learner_id)
        keep_place(request)
    return response


@page(picked="always")
@require_POST
def pick(request: Request, code: str) -> HttpResponse:
    response = _pick(request, code)
    if tablet := Tablet.objects.filter(id=new_tablet_id(request)).first():
        become(request, tablet.id)
        keep_place(request)
    return response


@page(picked="always")
def two(request: Request, code: str) -> HttpResponse:
    response = _two(request, code)
    if request.method == "POST" and response.status_code == 302:
        if Tablet.objects.filter(id=new_tablet_id(request)).exists():
            keep_place(request)
        # Someone new has no card yet, so this device is their only way back.
        if pupil := Pupil.objects.filter(learner=new_id_for(request)).first():
            welcome(request, pupil.learner_id)
    return response


@once
def _join(request: Request, code: str) -> HttpResponse:
    if (link := _class_link(request, code)) is None:
        return redirect("link", code)
    greet_newcomer(request, link.classroom)
    change_places(request, _enrolled(request, link).learner_id)
    return after_signing_in(request, link)


@once
def _pick(request: Request, code: str) -> HttpResponse:
    if (link := _class_link(request, code)) is None:
        return redirect("link", code)
    greet_newcomer(request, link.classroom)
    try:
        change_places(request, _picked(request, link).learner_id, picked=True)
    except NotJoinedError as error:
        return ways_in(request, link, fault=str(error))
    return after_signing_in(request, link)


@once
def _two(request: Request, code: str) -> HttpResponse:
    link = _class_link(request, code)
    first = link.classroom.pupils.filter(learner=request.visitor.learner).first() if link else None
    if link is None or first is None:
        return redirect("link", code)
    if request.method != "POST":
        return ways_in(request, link, first)
    tablet = tablet_of(request)
    if "alone" in request.POST:
        if tablet and tablet.partner:
            presence.leave(tablet.partner)
        return redirect(link)
    try:
        partner = _partner(request, link)
    except NotJoinedError as error:
        return ways_in(request, link, first, str(error))
    if partner == first:
        return ways_in(request, link, first, _("You are here already. Who is with you?"))
    tablet = tablet or presence.sit(new_tablet_id(request), first)
    presence.share(tablet, partner, picked="number" in request.POST)
    return redirect(link)


def _class_link(request: Request, code: str) -> Link | None:
    """An open link of a class, which a post locks."""
    if request.method == "POST":
        Classroom.lock(links=codes.tidy(code))
    link = find_link(request, code)
    return link if link and link.classroom.has_pupils and not link.closed else None


def _enrolled(request: Request, link: Link) -> Pupil:
    if not link.classroom.open_to_join:
        raise RefusedError(403, _("This class takes nobody new. Ask your teacher for your code."))
    limits.ROWS_BY_ADDRESS.spend(limits.address(request))
    register.enrol(link.classroom, [new_id_for(request)])
    return Pupil.objects.get(learner=new_id_for(request))


def _picked(request: Request, link: Link) -> Pupil:
    if not presence.is_open_for(link):
        raise NotJoinedError(_("The room is closed now, so you need your own code."))
    absent = {str(one.number): one for one in presence.absent(link.classroom)}
    if pupil := absent.get(request.POST.get("number", "")):
        return pupil
    raise NotJoinedError(_("That animal is not free now. If it is yours, tell your teacher."))


def _partner(request: Request, link: Link) -> Pupil:
    form, pupils = request.POST, link.classroom.pupils
    if "number" in form:
        return _picked(request, link)
    if "who" in form:
        known = [one.id for one in players_here(request) if one.handle == form["who"]]
        if pupil := pupils.filter(learner__in=known).first():
            return pupil
        raise NotJoinedError(_("That name is not on this device any more."))
    if "code" in form:
        code = codes.tidy(form.get("code", ""))
        if pupil := pupils.filter(learner__code=code).first():
            return pupil
        limits.WRONG_CODES.spend(limits.address(request))
        unknown = _("Nobody in this class has that code. Check each letter.")
        raise NotJoinedError(code_fault(code) or unknown)
    return _enrolled(request, link)
