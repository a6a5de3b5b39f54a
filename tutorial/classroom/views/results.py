"""The results of a link: the live grid, replays and the export."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from speedsite.attempts.activity import load
from speedsite.attempts.mistakes import Mistake
from speedsite.attempts.models import Holder
from speedsite.attempts.scene import Notice
from speedsite.board.replay import Frame, ending, frames_of, replay_context
from speedsite.learners.identity import read_uuid
from tutorial.classroom import keys, results, spreadsheet
from tutorial.classroom.models import Link, Pupil
from tutorial.lessons.keys import step_teaching

FORMATS = {
    "csv": ("text/csv; charset=utf-8", spreadsheet.as_csv),
    "xlsx": (
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        spreadsheet.as_xlsx,
    ),
}


def results_context(link: Link) -> dict[str, object]:
    items, removed = results.graded_items(link), results.removed_items(link)
    columns = [str(column) for column in range(len(items + removed))]
    base = reverse("teach-link", args=[link.code])
    return {
        "link": link,
        "fingerprint": results.fingerprint(link),
        "items": items,
        "removed": removed,
        "rows": [
            (pupil, f"{base}pupil/{pupil.number}/", zip(columns, cells, strict=True))
            for pupil, cells in results.grid(link, items + removed)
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


def export(request: HttpRequest, code: str, suffix: str) -> HttpResponse:
    link = keys.own_link(request, code)
    content_type, write = FORMATS[suffix]
    name = content_disposition_header(True, f"{slugify(link.title) or 'results'}.{suffix}")
    content = write(spreadsheet.sheet_of(link))
    return HttpResponse(content, content_type, headers={"Content-Disposition": name})


def work(request: HttpRequest, code: str, number: int, column: int) -> HttpResponse:
    """A pupil's attempts at one activity, opening on the latest that holds a mistake."""
    link = keys.own_link(request, code)
    pupil = get_object_or_404(Pupil, classroom=link.classroom, number=number)
    items = (results.graded_items(link) + results.removed_items(link))[column : column + 1]
    seats = results.class_seats(link).filter(learner=pupil.learner_id).select_related("attempt")
    listed = list(seats.filter(results.about(items[0]))) if items else []
    if not listed:
        raise Http404
    wanted = read_uuid(request.GET.get("attempt", ""))
    shown = max(listed, key=lambda one: (one.attempt_id == wanted, bool(one.mistakes), one.id))
    choices = [(one, load(one.attempt.key), ending(one)) for one in listed]
    context = {"heading": str(pupil), "pupil": pupil, "choices": choices, "holder": shown}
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
    frames.append(Frame(frames[-1].table, ending(holder)))
    if not made and (day := results.solved_elsewhere(link, holder)):
        words = _("Solved outside this link on %s. Only the tries made through it are shown.")
        notice = Notice(words % date_format(day, "j M"), "good")
        frames[0], frames[-1] = (one._replace(notice=notice) for one in (frames[0], frames[-1]))
    just_before = next((i - 1 for i, one in enumerate(frames) if made and one.mistake is made), 0)
    context |= replay_context(request, frames, holder.seat, activity.seen, just_before)
    context |= {"activity": activity, "back": reverse("teach-link", args=[link.code])}
    context |= {"intro": activity.task}
    return render(request, "classroom/replay.html", context | {"class_header": None})
