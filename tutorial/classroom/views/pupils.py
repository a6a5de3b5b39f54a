"""A pupil's side: opening a link, joining, following it, and switching on a shared tablet."""

from uuid import UUID, uuid4

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from speedsite.learners import codes
from speedsite.learners.identity import become, earlier_ids, handle, learner_id
from speedsite.learners.models import Learner
from speedsite.web import limits
from speedsite.web.once import new_id_for, once
from speedsite.web.refusals import RefusedError
from tutorial.classroom import register
from tutorial.classroom.membership import belongs, current_work, find_link, may_work
from tutorial.classroom.models import LINK_CODE_LENGTH, Classroom, Link, Pupil
from tutorial.classroom.results import done_by, tally, tasks_of


def enter_code(request: HttpRequest) -> HttpResponse:
    """One box takes both kinds of code, because children will mix them up."""
    form = request.POST if request.method == "POST" else request.GET
    if "code" not in form:
        return render(request, "classroom/code.html", {"title": _("Type your code")})
    code = codes.tidy(form["code"] or "")
    if Link.objects.filter(code=code).exists():
        return redirect("link", code)
    learner = Learner.objects.filter(code=code).first()
    if learner is None:
        return _wrong_code(request, str(form["code"]))
    return _switch_to(request, learner.id) if request.method == "POST" else redirect("card", code)


def card(request: HttpRequest, code: str) -> HttpResponse:
    """Where a card's QR code leads. Only the tap changes anything."""
    learner = Learner.objects.filter(code=codes.tidy(code)).first()
    if learner is None:
        return _wrong_code(request, code)
    pupil = Pupil.objects.filter(learner=learner).first()
    context = {"title": _("Is this you?"), "pupil": pupil, "code": learner.code}
    return render(request, "classroom/is_this_you.html", context)


def open_link(request: HttpRequest, code: str) -> HttpResponse:
    link = find_link(code)
    if link is None:
        return _wrong_code(request, code)
    context: dict[str, object] = {"title": link.title, "link": link}
    if not may_work(request, link):
        if link.closed:
            return render(request, "classroom/closed.html", context, status=410)
        return _who_are_you(request, link)
    items = tasks_of(link, learner_id(request))
    finished, total = tally(items)
    context |= {
        "rows": [(one, one.url(link)) for one in items],
        "is_preview": not belongs(request, link),
        "has_begun": any(one.done for one in items),
        "total": total,
        "finished": finished,
    }
    return render(request, "classroom/assignment.html", context)


def onward(request: HttpRequest, code: str) -> HttpResponse:
    """To the first thing not done `after` an activity, or the one `before` it; else the list."""
    link = find_link(code)
    if link is None or not may_work(request, link):
        return redirect("link", code)
    stops = [(one, item) for item in link.items for one in item.activities or (None,)]
    passed = [one and str(one.key.topic) for one, _item in stops]
    if (before := request.GET.get("before", "")) in passed:
        earlier = [one for one, _item in stops[: passed.index(before)] if one]
        return redirect(link.address_of(earlier[-1].url) if earlier else link)
    after = request.GET.get("after", "")
    start = passed.index(after) + 1 if after in passed else 0
    done = done_by(link, learner_id(request))
    for activity, item in stops[start:]:
        if activity is None and start:
            return redirect(link.address_of(item.address))
        if activity and activity.key.topic not in done:
            return redirect(link.address_of(activity.url))
    return redirect(link)


@require_POST
def join(request: HttpRequest, code: str) -> HttpResponse:
    response = _enrol(request, code)
    if pupil := Pupil.objects.filter(learner=new_id_for(request)).first():
        become(request, pupil.learner_id)
    return response


@once
def _enrol(request: HttpRequest, code: str) -> HttpResponse:
    Classroom.lock(links=codes.tidy(code))
    link = find_link(code)
    if link is None or link.closed or not link.classroom.has_pupils:
        return redirect("link", code)
    if not link.classroom.open_to_join:
        raise RefusedError(403, _("This class uses cards. Ask your teacher for yours."))
    limits.ROWS_BY_ADDRESS.spend(limits.address(request))
    register.enrol(link.classroom, [new_id_for(request)])
    return redirect(link)


def not_me(request: HttpRequest) -> HttpResponse:
    form = request.POST if request.method == "POST" else request.GET
    link = find_link(form.get("link", ""))
    if form.get("link") and not link:
        return _wrong_code(request, str(form["link"]))
    if request.method != "POST":
        return _who_are_you(request, link or current_work(learner_id(request)))
    if "who" not in form:
        return _switch_to(request, uuid4())
    known = {handle(one): one for one in (learner_id(request), *earlier_ids(request))}
    chosen = known.get(form.get("who", ""))
    return _switch_to(request, chosen) if chosen else redirect("not-me")


def _who_are_you(request: HttpRequest, link: Link | None) -> HttpResponse:
    earlier = Learner.objects.filter(id__in=earlier_ids(request)).select_related("pupil")
    if link and link.classroom.has_pupils:
        earlier = earlier.filter(pupil__classroom=link.classroom)
    names = [(handle(one.id), getattr(one, "pupil", None), one) for one in earlier]
    context = {"title": link.title if link else _("Who is playing?"), "link": link, "names": names}
    return render(request, "classroom/who.html", context)


def _switch_to(request: HttpRequest, new_id: UUID) -> HttpResponse:
    become(request, new_id)
    wanted = find_link(request.POST.get("link", ""))
    link = wanted if wanted and belongs(request, wanted) else current_work(new_id)
    return redirect(link or "progress")


def _wrong_code(request: HttpRequest, typed: str) -> HttpResponse:
    limits.WRONG_CODES.spend(limits.address(request))
    code = codes.tidy(typed)
    if strays := [letter for letter in code if letter not in codes.ALPHABET]:
        fault = _("Codes never have “%s” in them. Look at that one again.") % strays[0]
    elif len(code) not in (LINK_CODE_LENGTH, codes.PERSONAL_LENGTH):
        fault = _(
            "A class code has 8 letters and numbers, and a personal code has 15. That has %d."
        )
        fault %= len(code)
    else:
        fault = _("No class or person has that code. Check each letter.")
    context = {"title": _("Type your code"), "fault": fault, "typed": typed[:40]}
    return render(request, "classroom/code.html", context, status=404)
