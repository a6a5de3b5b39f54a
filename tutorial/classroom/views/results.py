"""The results of a link: the live grid, replays and the export."""

import csv
from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from speedsite.attempts.activity import load
from speedsite.attempts.mistakes import Mistake
from speedsite.attempts.models import Attempt
from speedsite.board.replay import frames_of, replay_context
from speedsite.learners.identity import read_uuid
from tutorial.classroom import keys, results
from tutorial.classroom.models import Link, Pupil
from tutorial.classroom.results import Cell


def results_context(link: Link) -> dict[str, object]:
    base = reverse("teach-link", args=[link.code])
    language = get_language()

    def row(pupil: Pupil, cells: list[Cell]) -> SafeString:
        work = f"{base}pupil/{pupil.number}/"
        drawn = (_cell(language, cell).replace("@", f"{work}{i}/") for i, cell in enumerate(cells))
        return mark_safe("".join(drawn))

    return {
        "link": link,
        "fingerprint": results.fingerprint(link),
        "items": results.graded_items(link),
        "rows": [(str(pupil), row(pupil, cells)) for pupil, cells in results.grid(link)],
        "mistakes": results.commonest_mistakes(link),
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
    statuses = {"done": _("done"), "started": _("started"), "not-started": _("not started")}
    titles = [f"{n}. {item.title()}" for n, item in enumerate(results.graded_items(link), 1)]
    header = [_("Number"), _("Pupil"), _("Class"), _("Lesson link"), _("Activities done")]
    header += [text for title in titles for text in (title, _("%s: date") % title)]
    table: list[list[object]] = [[*header]]
    for pupil, cells in results.grid(link):
        done = sum(cell.status == "done" for cell in cells)
        marks = [mark for cell in cells for mark in (statuses[cell.status], cell.day or "")]
        names = map(_as_text, (link.classroom.name, link.title))
        table.append([pupil.number, pupil.name, *names, done, *marks])
    csv.writer(response).writerows(table)
    return response


def work(request: HttpRequest, code: str, number: int, column: int) -> HttpResponse:
    """A pupil's attempts at one activity, opening on the latest that holds a mistake."""
    link = keys.own_link(request, code)
    pupil = get_object_or_404(Pupil, classroom=link.classroom, number=number)
    keys_of_item = [
        key for item in results.graded_items(link)[column : column + 1] for key in item.keys
    ]
    attempts = results.class_attempts(link).filter(
        learner=pupil.learner_id, activity__in=keys_of_item
    )
    listed = list(attempts.order_by("started_at"))
    if not listed:
        raise Http404
    wanted = read_uuid(request.GET.get("attempt", ""))
    shown = max(listed, key=lambda one: (one.id == wanted, bool(one.slips), one.started_at))
    choices = [(one, load(one.activity)) for one in listed]
    context = {"heading": str(pupil), "choices": choices, "attempt": shown}
    return _replay(request, link, shown, context | {"has_steps": len(keys_of_item) > 1})


def mistake(request: HttpRequest, code: str, slip: str) -> HttpResponse:
    """For the projector: a real table on which the mistake was made, without the pupil's name."""
    link = keys.own_link(request, code)
    made = results.class_attempts(link).filter(slips__contains=f"{slip} ").order_by("started_at")
    if slip not in Mistake.values or not (attempt := made.last()):
        raise Http404
    return _replay(request, link, attempt, {"heading": _("What went wrong here?")}, Mistake(slip))


def _replay(
    request: HttpRequest,
    link: Link,
    attempt: Attempt,
    context: dict[str, object],
    slip: Mistake | None = None,
) -> HttpResponse:
    activity = load(attempt.activity)
    frames = frames_of(activity, attempt)
    just_before = next((i - 1 for i, frame in enumerate(frames) if slip and frame.slip is slip), 0)
    context |= replay_context(request, frames, activity.seen, just_before)
    context |= {"activity": activity, "back": reverse("teach-link", args=[link.code])}
    context |= {"intro": activity.task}
    return render(request, "classroom/replay.html", context | {"class_header": None})


@lru_cache(maxsize=4096)
def _cell(language: str, cell: Cell) -> str:
    """A class has thousands of cells but few kinds, so each is drawn once, with @ for its link."""
    return render_to_string("classroom/results.html#cell", {"cell": cell})


def _as_text(typed: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless a quote mark comes first."""
    return f"'{typed}" if typed.lstrip().startswith(("=", "+", "-", "@")) else typed
