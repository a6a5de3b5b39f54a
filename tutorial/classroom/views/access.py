"""A teacher's private key: using it, saving it, replacing it and signing out."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from speedsite.learners.codes import grouped, tidy
from speedsite.learners.visitor import Request
from speedsite.web.guards import limits
from speedsite.web.guards.access import teachers_page
from speedsite.web.guards.once import is_stale, once, stamp
from speedsite.web.guards.refusals import RefusedError
from speedsite.web.http.addresses import public_address
from tutorial.classroom.models import Classroom
from tutorial.classroom.teachers import keys
from tutorial.classroom.teachers.keyring import hashed
from tutorial.classroom.visitors import signing_in
from tutorial.classroom.visitors.desk import ClassRequest
from tutorial.classroom.visitors.people import people_here


def key_context(request: Request, classroom: Classroom) -> dict[str, object]:
    return _showing(keys.key_of(request, classroom))


@teachers_page
def use_key(request: Request) -> HttpResponse:
    keys.keyring(request)
    context = {"title": _("Open your class")}
    if request.method != "POST":
        return render(request, "classroom/key.html", context)
    classroom = Classroom.objects.filter(key_hash=hashed(_posted_key(request))).first()
    if classroom is None:
        limits.WRONG_CODES.spend(limits.address(request))
        fault = _("That key opens no class. It may be cut short, or it may have been replaced.")
        return render(request, "classroom/key.html", context | {"fault": fault}, status=404)
    return _sign_in(request, classroom)


@teachers_page
def sign_out(request: ClassRequest) -> HttpResponse:
    """Not `once`: a repeat must clear the cookies that a lost answer did not."""
    unsaved = keys.classes_of(request).filter(key_saved=False).prefetch_related("links")
    at_risk = stamp(sorted(one.key_hash for one in unsaved))
    if request.method != "POST":
        context = {"title": _("Sign out?"), "unsaved": unsaved, "stamp": at_risk}
        return render(request, "classroom/sign_out.html", context)
    if unsaved and request.POST.get("stamp") != at_risk:
        return redirect("sign-out")
    # A code slip that the teacher tried would open that pupil's code to the next person.
    remembered = [one.id for one in people_here(request) if one.pupil]
    if pupils := [*remembered, *(one.learner_id for one in request.desk.pupils)]:
        signing_in.sign_out(request, forget=pupils)
    keys.drop_keys(request)
    return redirect(reverse("teach", query={"signed-out": 1}))


@teachers_page
def download_key(request: Request, class_id: UUID) -> HttpResponse:
    classroom = keys.own_class(request, class_id)
    intro = _(
        "Your private key for Speed. Share it only with a co-teacher. Paste it at %(address)s"
    )
    intro %= {"address": public_address(request, reverse("key")).url}
    text = f"{intro}\n{classroom.key_name}\n{grouped(keys.key_of(request, classroom))}\n"
    disposition = content_disposition_header(True, "speed-private-key.txt")
    headers = {"Content-Disposition": disposition}
    return HttpResponse(text, content_type="text/plain; charset=utf-8", headers=headers)


@teachers_page
@require_POST
@once
def key_saved(request: Request, class_id: UUID) -> HttpResponse:
    classroom = keys.own_class(request, class_id)
    if "key" in request.POST and hashed(_posted_key(request)) != classroom.key_hash:
        raise RefusedError(409, _("That is not this class's key now. Go back and save it again."))
    classroom.key_saved = True
    classroom.save(update_fields=["key_saved"])
    link = classroom.links.filter(code=tidy(request.POST.get("link", ""))).first()
    return redirect("teach-link", link.code) if link else redirect(classroom)


@teachers_page
@once
def replace_key(request: Request, class_id: UUID) -> HttpResponse:
    """The new key comes in the form, so it has arrived before the old one stops working."""
    classroom = keys.own_class(request, class_id)
    if request.method != "POST":
        key = keys.new_key()
        context = {"title": _("Replace your private key?"), "classroom": classroom}
        context |= {**_showing(key), "stamp": stamp(classroom.key_hash, key)}
        return render(request, "classroom/replace_key.html", context)
    key = _posted_key(request)
    if "stamp" not in request.POST or is_stale(request, classroom.key_hash, key):
        fault = _("The new key on that page cannot be used, so nothing changed. Start again.")
        raise RefusedError(409, fault)
    classroom.key_hash, classroom.key_saved = hashed(key), False
    classroom.save(update_fields=["key_hash", "key_saved"])
    keys.keyring(request).add(key)
    return redirect(classroom)


@once
def _sign_in(request: Request, classroom: Classroom) -> HttpResponse:
    limits.ROWS_BY_ADDRESS.spend(limits.address(request))
    keys.keyring(request).add(_posted_key(request))
    return redirect(classroom)


def _posted_key(request: Request) -> str:
    return keys.read_key(request.POST.get("key", ""))


def _showing(key: str) -> dict[str, object]:
    return {"private_key": grouped(key)}
