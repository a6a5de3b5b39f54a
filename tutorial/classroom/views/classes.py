"""A teacher's class: its key, its settings and its pupils."""

from uuid import UUID, uuid4

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from speedsite.learners.codes import tidy
from speedsite.web import limits
from speedsite.web.addresses import public_address
from speedsite.web.refusals import RefusedError
from tutorial.classroom import keys, register
from tutorial.classroom.forms import ClassForm, PupilCountForm
from tutorial.classroom.models import Classroom, Pupil
from tutorial.classroom.views.confirm import confirm


def key_context(request: HttpRequest, classroom: Classroom) -> dict[str, object]:
    key = keys.held_keys(request)[classroom.key_hash]
    # Browsers keep the part after # to themselves, so the key stays out of servers' logs.
    return {"private_link": public_address(request, f"{reverse('key')}#{key}").url}


def use_key(request: HttpRequest) -> HttpResponse:
    context = {"title": _("Open your class")}
    if request.method != "POST":
        return render(request, "classroom/key.html", context)
    key = tidy(request.POST.get("key", "")).lower()
    classroom = Classroom.objects.filter(key_hash=keys.hashed(key)).first()
    if classroom is None:
        limits.WRONG_CODES.spend(limits.address(request))
        fault = _("That link opens no class. It may be cut short, or it may have been replaced.")
        return render(request, "classroom/key.html", context | {"fault": fault}, status=404)
    keys.hold(request, key)
    return redirect(classroom)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    keys.drop_keys(request)
    return redirect("teach")


def overview(request: HttpRequest, class_id: UUID) -> HttpResponse:
    classroom = keys.own_class(request, class_id)
    if not classroom.has_pupils:
        return redirect("teach-link", classroom.links.get().code)
    context = {"title": classroom.name, "classroom": classroom, **key_context(request, classroom)}
    form = ClassForm(request.POST if request.method == "POST" else None, instance=classroom)
    if form.is_valid():
        classroom.save(update_fields=["name", "open_to_join"])
        return redirect(classroom)
    context |= {"form": form, "pupils": classroom.pupils.all(), "most": register.MOST_PUPILS}
    return render(request, "classroom/class.html", context, status=400 if form.errors else 200)


def download_key(request: HttpRequest, class_id: UUID) -> HttpResponse:
    classroom = keys.own_class(request, class_id)
    intro = _("Your private link for Speed. Share it only with a co-teacher.")
    text = f"{intro}\n{classroom.name}\n{key_context(request, classroom)['private_link']}\n"
    disposition = content_disposition_header(True, "speed-private-link.txt")
    headers = {"Content-Disposition": disposition}
    return HttpResponse(text, content_type="text/plain; charset=utf-8", headers=headers)


@require_POST
def key_saved(request: HttpRequest, class_id: UUID) -> HttpResponse:
    classroom = keys.own_class(request, class_id)
    classroom.key_saved = True
    classroom.save(update_fields=["key_saved"])
    link = classroom.links.filter(code=tidy(request.POST.get("link", ""))).first()
    return redirect("teach-link", link.code) if link else redirect(classroom)


def replace_key(request: HttpRequest, class_id: UUID) -> HttpResponse:
    classroom = keys.own_class(request, class_id)
    if request.method != "POST":
        detail = _("The old link stops working, and every other browser is signed out.")
        question = _("Replace your private link?")
        return confirm(request, question, detail, _("Replace"), classroom.get_absolute_url())
    key = keys.new_key()
    classroom.key_hash, classroom.key_saved = keys.hashed(key), False
    classroom.save(update_fields=["key_hash", "key_saved"])
    keys.hold(request, key)
    return redirect(classroom)


def delete(request: HttpRequest, class_id: UUID) -> HttpResponse:
    classroom = keys.own_class(request, class_id)
    if request.method != "POST":
        detail = _("Its links, its pupils and all their work are deleted for good.")
        question = _("Delete “%s”?") % classroom.name
        return confirm(request, question, detail, _("Delete"), classroom.get_absolute_url())
    register.delete_class(classroom)
    return redirect("teach")


@require_POST
def add_pupils(request: HttpRequest, class_id: UUID) -> HttpResponse:
    classroom, form = keys.own_class(request, class_id), PupilCountForm(request.POST)
    if not classroom.has_pupils:
        raise Http404
    if not form.is_valid():
        raise RefusedError(400, _("Give a number of pupils from 1 to %d.") % register.MOST_PUPILS)
    count = form.cleaned_data["count"]
    limits.ROWS_BY_ADDRESS.spend(limits.address(request), count)
    register.enrol(classroom, [uuid4() for _pupil in range(count)])
    return redirect(classroom)


def cards(request: HttpRequest, class_id: UUID, number: int | None = None) -> HttpResponse:
    classroom = keys.own_class(request, class_id)
    pupils = classroom.pupils.select_related("learner")
    site = public_address(request, "")
    printed = [
        (pupil, site._replace(url=site.url + reverse("card", args=[pupil.learner.code])))
        for pupil in (pupils if number is None else pupils.filter(number=number))
    ]
    context = {"title": _("Pupil cards"), "classroom": classroom, "cards": printed, "address": site}
    return render(request, "classroom/cards.html", context | {"with_list": number is None})


def pupil(request: HttpRequest, class_id: UUID, number: int) -> HttpResponse:
    classroom = keys.own_class(request, class_id)
    shown = get_object_or_404(Pupil, classroom=classroom, number=number)
    others = classroom.pupils.exclude(id=shown.id)
    match request.POST.get("change"):
        case "reissue":
            register.reissue(shown)
            return redirect("pupil-card", class_id, number)
        case "remove":
            register.remove(shown)
            return redirect(classroom)
        case "merge":
            kept = {str(one.number): one for one in others}.get(request.POST.get("into", ""))
            if kept is None:
                raise RefusedError(400, _("Choose another pupil of this class to merge into."))
            register.merge(shown, kept)
            return redirect(classroom)
    context = {"title": str(shown), "classroom": classroom, "pupil": shown, "others": others}
    return render(request, "classroom/pupil.html", context)
