from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from speedsite.board.render import board_page
from speedsite.learners.identity import owner_id
from tutorial.lessons.activity import step_at
from tutorial.lessons.course import COURSE, VARIANT_LESSONS
from tutorial.lessons.course.check import CHECK
from tutorial.lessons.keys import step_teaching
from tutorial.lessons.progress import Progress


def course(request: HttpRequest) -> HttpResponse:
    progress = Progress(owner_id(request))
    context = {
        "title": _("Lessons"),
        "progress": progress,
        "course": [progress.standing(lesson) for lesson in COURSE],
        "variants": [progress.standing(lesson) for lesson in VARIANT_LESSONS],
    }
    return render(request, "lessons/course.html", context)


def step(request: HttpRequest, lesson: str, step: str = "") -> HttpResponse:
    return board_page(request, step_at(lesson, step), "lessons/step.html")


def finish(request: HttpRequest) -> HttpResponse:
    progress = Progress(owner_id(request))
    missed = [(mistake, step_teaching(mistake)) for mistake in progress.missed_in(CHECK)]
    context = {"title": _("You can play Speed"), "progress": progress, "missed": missed}
    return render(request, "lessons/finish.html", context)
