from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from speedsite.attempts.contract.viewer import Viewer
from speedsite.attempts.judging.mistake_words import made_by_you
from speedsite.attempts.judging.stars import MOST_STARS
from speedsite.board.render import board_page
from speedsite.learners.visitor import Request
from speedsite.web.guards.access import page
from tutorial.lessons.activity import step_at
from tutorial.lessons.course import COURSE, VARIANT_LESSONS
from tutorial.lessons.course.check import CHECK
from tutorial.lessons.course.try_out import TRY_OUT
from tutorial.lessons.keys import step_teaching
from tutorial.lessons.progress import Progress


@page(public="always")
def course(request: Request) -> HttpResponse:
    progress = Progress(request.visitor.owner)
    context = {
        "title": _("Lessons"),
        "progress": progress,
        "here": progress.onward(),
        "has_certificate": progress.standing(CHECK).stars,
        "course": [progress.standing(lesson) for lesson in COURSE],
        "variants": [progress.standing(lesson) for lesson in VARIANT_LESSONS],
    }
    return render(request, "lessons/course.html", context)


@page(picked="in a link", public="always")
def step(request: Request, lesson: str, step: str = "") -> HttpResponse:
    activity = step_at(lesson, step)
    return board_page(request, activity, f"lessons/{'race' if activity.race else 'step'}.html")


def certificate(request: Request) -> HttpResponse:
    """The name is written by hand, so that the site never learns it."""
    progress = Progress(request.visitor.owner)
    context = {
        "title": _("Certificate"),
        "progress": progress,
        "standing": progress.standing(CHECK),
    }
    return render(request, "lessons/certificate.html", context)


def finish(request: Request) -> HttpResponse:
    """The verdict on the closing check, or on the try-out, from that lesson's steps alone."""
    lesson = TRY_OUT if request.GET.get("lesson") == TRY_OUT.slug else CHECK
    progress = Progress(request.visitor.owner)
    standing, missed = progress.standing(lesson), []
    for mistake, origin in progress.missed_in(lesson).items():
        rule = step_teaching(mistake)
        address = Viewer().returning_to(origin.subject).address(rule.url)
        missed.append((made_by_you(mistake), rule, address))
    if not standing.stars:
        title = _("Ready to play Speed?")
    elif missed and standing.stars < MOST_STARS:
        title = _("Nearly there!")
    else:
        title = _("You can play Speed!")
    context = {
        "title": title,
        "standing": standing,
        "missed": missed,
        "has_certificate": progress.standing(CHECK).stars,
    }
    return render(request, "lessons/finish.html", context)
