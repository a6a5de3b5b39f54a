"""A pupil's side: opening a link, joining, and following it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from speedsite.board.routes import closed_link
from speedsite.learners import codes
from speedsite.learners.device import become
from speedsite.learners.identity import learner_id
from speedsite.web import limits
from speedsite.web.once import new_id_for, once
from speedsite.web.refusals import RefusedError
from tutorial.classroom import register
from tutorial.classroom.membership import belongs, find_link, is_teacher, may_work, open_links
from tutorial.classroom.models import Classroom, Pupil
from tutorial.classroom.results import done_by, tally, tasks_of
from tutorial.classroom.views.players import link_is_over, unknown_code, who_in_the_class


def homework(request: HttpRequest) -> HttpResponse:
    """Every open link of the pupil's class, so that a new one hides no unfinished work."""
    learner = learner_id(request)
    rows = [(link, *tally(tasks_of(link, learner))) for link in open_links(learner)]
    if not rows:
        return redirect("progress" if Pupil.objects.filter(learner=learner).exists() else "not-me")
    rows.sort(key=lambda row: 0 < row[1] == row[2])
    context = {"title": _("From your teacher"), "rows": rows}
    return render(request, "classroom/homework.html", context)


def open_link(request: HttpRequest, code: str) -> HttpResponse:
    link = find_link(code)
    if link is None:
        return unknown_code(request, code)
    if not may_work(request, link):
        if link.closed:
            teaching = is_teacher(request, link)
            return link_is_over(
                request, link.title, str(closed_link()), link=link, teaching=teaching
            )
        return who_in_the_class(request, link)
    items = tasks_of(link, learner_id(request))
    finished, total = tally(items)
    context = {
        "title": link.title,
        "link": link,
        "teaching": is_teacher(request, link),
        "other_links": open_links(learner_id(request)).exclude(code=link.code),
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
