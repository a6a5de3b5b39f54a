"""Who is playing: typing a code, taking turns at a device, and leaving it."""

from uuid import UUID, uuid4

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from speedsite.languages.direction import isolated
from speedsite.learners import codes
from speedsite.learners.device import become, forget
from speedsite.learners.models import Learner
from speedsite.learners.visitor import Request
from speedsite.web.guards import limits
from speedsite.web.guards.access import page
from speedsite.web.guards.once import once
from tutorial.classroom.models import LINK_CODE_LENGTH, DeletedLink, Link, Pupil
from tutorial.classroom.room import presence
from tutorial.classroom.visitors.languages import greet_newcomer, leave_pick_to_device
from tutorial.classroom.visitors.membership import (
    belongs,
    find_link,
    is_teacher,
    open_links,
    work_address,
)
from tutorial.classroom.visitors.people import player_named, players_here
from tutorial.classroom.visitors.tablet import change_places, keep_place, tablet_of
from tutorial.games.models import TABLE_CODE_LENGTH


@page(picked="always")
def enter_code(request: Request) -> HttpResponse:
    """One box takes every kind of code, because children will mix them up."""
    greet_newcomer(request)
    form = request.POST if request.method == "POST" else request.GET
    if "code" not in form:
        return render(request, "classroom/code.html", {"title": _("Type your code")})
    code = codes.tidy(form["code"] or "")
    if len(code) == TABLE_CODE_LENGTH and set(code) <= set(codes.ALPHABET):
        return redirect("table", code)
    if learner := Learner.objects.filter(code=code).first():
        is_post = request.method == "POST"
        return _switch_to(request, learner.id) if is_post else redirect("card", code)
    if find_link(request, code):
        return redirect("link", code)
    return unknown_code(request, str(form["code"]))


@page(picked="always", led="never")
def card(request: Request, code: str) -> HttpResponse:
    """Where a card's QR code leads. Only the tap changes anything."""
    learner = Learner.objects.filter(code=codes.tidy(code)).first()
    if learner is None:
        limits.WRONG_CODES.spend(limits.address(request))
        return unknown_code(request, code)
    pupil = Pupil.objects.filter(learner=learner).first()
    greet_newcomer(request, expected=pupil)
    context = {"title": _("Is this you?"), "pupil": pupil, "code": learner.code}
    return render(request, "classroom/is_this_you.html", context)


@page(picked="always", led="never")
def who_is_playing(request: Request) -> HttpResponse:
    form = request.POST if request.method == "POST" else request.GET
    if request.method == "POST":
        if "who" not in form:
            return _switch_to(request, uuid4())
        chosen = player_named(request, form.get("who", ""))
        return _switch_to(request, chosen.id) if chosen else redirect("not-me")
    link = find_link(request, form.get("link", ""))
    greet_newcomer(request, link.classroom if link else None)
    players = [one for one in players_here(request) if one.last_played]
    joining = link or open_links(request.visitor.learner).first()
    context = {
        "title": _("Who is playing?"),
        "link": link,
        "joining": joining,
        "players": players,
        "picked": tablet_of(request) if request.visitor.alias else None,
        "may_pick": bool(joining and presence.is_open_for(joining)),
        "current": next((one for one in players if one.is_current), None),
    }
    return render(request, "classroom/who.html", context)


@page(picked="always", led="never")
def forget_here(request: Request) -> HttpResponse:
    # The address names the player, so that an old tab cannot forget the next child.
    player = player_named(request, request.GET.get("who", ""))
    learner = Learner.objects.filter(id=player.id).first() if player else None
    if learner and request.method != "POST":
        context = {"title": _("Forget me on this device"), "player": player, "learner": learner}
        return render(request, "classroom/forget.html", context)
    if learner:
        if learner.id == request.visitor.shown_id:
            _get_up(request)
        forget(request, learner.id)
        return redirect(reverse("not-me", query={"forgotten": 1}))
    return redirect("not-me")


@page(picked="always")
@require_POST
def preview(request: Request, code: str) -> HttpResponse:
    """A teacher who has tried a pupil's card goes back to being the device's first guest."""
    link = find_link(request, code)
    if link and is_teacher(request, link):
        alias = request.visitor.alias
        guests = [one for one in players_here(request) if not one.pupil and one.id != alias]
        if not any(one.is_current for one in guests):
            _get_up(request)
            become(request, guests[0].id if guests else uuid4())
    return redirect("link", code)


def unknown_code(request: Request, typed: str) -> HttpResponse:
    code = codes.tidy(typed)
    if DeletedLink.objects.filter(code=code).exists():
        return link_is_over(
            request, _("This link has gone"), _("Your teacher has deleted it. Ask for a new one.")
        )
    greet_newcomer(request)
    unknown = _("No class or person has that code. Check each letter, or ask for a new code.")
    fault = code_fault(code) or unknown
    context = {"title": _("Type your code"), "fault": fault, "typed": typed[:40]}
    return render(request, "classroom/code.html", context, status=404)


def code_fault(code: str) -> str:
    """What is amiss with a wrong code's shape, if anything."""
    if strays := [letter for letter in code if letter not in codes.ALPHABET]:
        fault = _("Codes never have “%(letter)s” in them. Look at that one again.")
        return fault % {"letter": isolated(strays[0])}
    if len(code) in (LINK_CODE_LENGTH, codes.PERSONAL_LENGTH):
        return ""
    lengths = ngettext(
        "A class code has 8 letters and numbers, and a personal code has 15. That has %(count)d.",
        "A class code has 8 letters and numbers, and a personal code has 15. That has %(count)d.",
        len(code),
    )
    return lengths % {"count": len(code)}


def after_signing_in(request: Request, link: Link) -> HttpResponse:
    return redirect("two", link.code) if "two" in request.POST else redirect(link)


def link_is_over(request: Request, title: str, why: str, **more: object) -> HttpResponse:
    context = {
        "title": title,
        "why": why,
        "other_links": open_links(request.visitor.learner),
        **more,
    }
    return render(request, "classroom/closed.html", context, status=410)


def _switch_to(request: Request, new_id: UUID) -> HttpResponse:
    become(request, new_id)
    response = _sit_down(request)
    keep_place(request)
    if not Pupil.objects.filter(learner=new_id).exists():
        leave_pick_to_device(request, response)
    return response


@once
def _sit_down(request: Request) -> HttpResponse:
    change_places(request, request.visitor.learner)
    wanted = find_link(request, request.POST.get("link", ""))
    if wanted and belongs(request, wanted):
        return after_signing_in(request, wanted)
    return redirect(work_address(request.visitor.learner) or "progress")


@transaction.atomic
def _get_up(request: Request) -> None:
    change_places(request, None)
    keep_place(request)
