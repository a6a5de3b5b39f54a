"""The results of a link: the live grid, replays and the export."""

import csv

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from speedsite.attempts.activity import load
from speedsite.attempts.mistakes import Mistake
from speedsite.attempts.models import Holder
from speedsite.board.replay import frames_of, replay_context
from speedsite.learners.identity import read_uuid
from tutorial.classroom import keys, results
from tutorial.classroom.models import Link, Pupil
from tutorial.classroom.results import Status
from tutorial.lessons.keys import step_teaching


def results_context(link: Link) -> dict[str, object]:
    items = results.graded_items(link)
    columns = [str(column) for column in range(len(items))]
    base = reverse("teach-link", args=[link.code])
    return {
        "link": link,
        "fingerprint": results.fingerprint(link),
        "items": items,
        "rows": [
            (str(pupil), f"{base}pupil/{pupil.number}/", zip(columns, cells, strict=True))
            for pupil, cells in results.grid(link)
        ],
        "mistakes": [
            (mistake, count, step_teaching(mistake).url)
            for mistake, count in results.commonest_mistakes(link)
        ],
    }


def live(request: HttpRequest, code: str) -> HttpResponse:
    link = keys.own_link(request, code)
    if request.GET.get("seen") == results.fingerprint(link):
        return HttpResponse(status=204)
    return render(request, "classroom/results.html", results_context(link))


def export(request: HttpRequest, code: str) -> HttpResponse:
    link = keys.own_link(request, code)
    name = content_disposition_header(True, f"{slugify(link.title) or 'results'}.csv")
    response = HttpResponse(
        content_type="text/csv; charset=utf-8", headers={"Content-Disposition": name}
    )
    # Without the byte order mark, Excel reads UTF-8 as a local code page.
    response.write("\ufeff")
    titles = [f"{n}. {item.title()}" for n, item in enumerate(results.graded_items(link), 1)]
    header = [_("Number"), _("Pupil"), _("Class"), _("Lesson link"), _("Activities done")]
    header += [text for title in titles for text in (title, _("%s: date") % title)]
    table: list[list[object]] = [[*header]]
    for pupil, cells in results.grid(link):
        done = sum(cell.status is Status.DONE for cell in cells)
        marks = [mark for cell in cells for mark in (cell.word, cell.day or "")]
        names = map(_as_text, (link.classroom.name, link.title))
        table.append([pupil.number, pupil.name, *names, done, *marks])
    csv.writer(response).writerows(table)
    return response


def work(request: HttpRequest, code: str, number: int, column: int) -> HttpResponse:
    """A pupil's attempts at one activity, opening on the latest that holds a mistake."""
    link = keys.own_link(request, code)
    pupil = get_object_or_404(Pupil, classroom=link.classroom, number=number)
    items = results.graded_items(link)[column : column + 1]
    seats = results.class_seats(link).filter(learner=pupil.learner_id).select_related("attempt")
    listed = list(seats.filter(results.about(items[0]))) if items else []
    if not listed:
        raise Http404
    wanted = read_uuid(request.GET.get("attempt", ""))
    shown = max(listed, key=lambda one: (one.attempt_id == wanted, bool(one.mistakes), one.id))
    choices = [(one, load(one.attempt.key)) for one in listed]
    context = {"heading": str(pupil), "choices": choices, "holder": shown}
    return _replay(request, link, shown, context | {"has_steps": len(items[0].topics) > 1})


def mistake(request: HttpRequest, code: str, name: str) -> HttpResponse:
    """For the projector: a real table on which the mistake was made, without the pupil's name."""
    link = keys.own_link(request, code)
    made = results.class_seats(link).filter(mistake_names__contains=f"{name} ")
    if name not in Mistake.values or not (holder := made.last()):
        raise Http404
    return _replay(request, link, holder, {"heading": _("What went wrong here?")}, Mistake(name))


def _replay(
    request: HttpRequest,
    link: Link,
    holder: Holder,
    context: dict[str, object],
    made: Mistake | None = None,
) -> HttpResponse:
    activity = load(holder.attempt.key)
    frames = frames_of(activity, holder)
    just_before = next((i - 1 for i, one in enumerate(frames) if made and one.mistake is made), 0)
    context |= replay_context(request, frames, holder.seat, activity.seen, just_before)
    context |= {"activity": activity, "back": reverse("teach-link", args=[link.code])}
    context |= {"intro": activity.task}
    return render(request, "classroom/replay.html", context | {"class_header": None})


def _as_text(typed: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless a quote mark comes first."""
    return f"'{typed}" if typed.lstrip().startswith(("=", "+", "-", "@")) else typed
