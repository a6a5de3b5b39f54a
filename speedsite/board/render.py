"""The board as HTML: inside a page on arrival, and alone after each action."""

import re
from functools import lru_cache
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import get_template, render_to_string
from django.urls import get_script_prefix, reverse
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from speedsite.attempts.activity import Activity
from speedsite.attempts.models import Attempt
from speedsite.attempts.scene import Banner, Button, Notice
from speedsite.attempts.store import open_attempt
from speedsite.board.flights import flights
from speedsite.board.places import draw_table
from speedsite.board.words import describe
from speedsite.learners.identity import owner_id, read_uuid
from speedsite.web.framing import is_embedded

_ASSIGNMENT = re.compile(r"[A-Z0-9]{0,32}")


def board_page(
    request: HttpRequest, activity: Activity, template: str, **context: Any
) -> HttpResponse:
    attempt, ticket = open_attempt(
        activity,
        owner_id(request),
        assignment_in(request),
        wanted=read_uuid(request.GET.get("attempt", "")),
        after=read_uuid(request.GET.get("after", "")),
    )
    board = draw_board(activity, attempt, ticket.signed(), arriving=True)
    restart = activity.link(attempt.assignment, after=attempt.id.hex)
    context = {"activity": activity, "board": board, "restart": restart, **context}
    response = render(request, template, context)
    response["Cache-Control"] = "no-store"
    return response


def assignment_in(request: HttpRequest) -> str:
    assignment = request.GET.get("assignment", "")
    if not _ASSIGNMENT.fullmatch(assignment):
        raise BadRequest("the assignment is not a code")
    return "" if is_embedded(request) else assignment


def draw_board(activity: Activity, attempt: Attempt, ticket: str, *, arriving: bool) -> SafeString:
    scene = activity.scene(attempt, arriving=arriving)
    language, prefix = get_language(), get_script_prefix()
    happened = [describe(*change) for change in attempt.fresh]
    context = {
        "state": scene.state,
        "result": attempt.result if scene.state == "over" else "",
        "timing": [(name, str(value)) for name, value in scene.timing.items()],
        "clock": str(attempt.clock),
        "flights": flights([(old, new) for old, _event, new in attempt.fresh], activity.seen),
        "post_to": _post_url(prefix),
        "ticket": ticket,
        "revision": str(attempt.revision),
        "prompt": scene.prompt,
        "score": _score(language, scene.score) if scene.score else "",
        "table": draw_table(activity.seen(attempt.table), scene, activity.seen(attempt.start)),
        "banner": _banner(language, scene.banner) if scene.banner else "",
        "notice": draw_notice(scene.notice) if scene.notice else "",
        "buttons": _buttons(language, tuple(scene.choices), tuple(scene.buttons)),
        "happened": " ".join(filter(None, happened)),
    }
    return mark_safe(get_template("board/board.html").render(context).strip())


def draw_notice(notice: Notice) -> str:
    return _notice(get_language(), notice)


@lru_cache(maxsize=2)
def _post_url(script_prefix: str) -> str:
    return reverse("play")


@lru_cache(maxsize=512)
def _score(language: str, score: tuple[int, int]) -> str:
    return _part("score", you=score[0], north=score[1])


@lru_cache(maxsize=512)
def _banner(language: str, banner: Banner) -> str:
    return _part("banner", banner=banner)


@lru_cache(maxsize=1024)
def _notice(language: str, notice: Notice) -> str:
    return _part("notice", notice=notice)


@lru_cache(maxsize=512)
def _buttons(language: str, choices: tuple[str, ...], buttons: tuple[Button, ...]) -> str:
    return _part("buttons", choices=choices, buttons=buttons)


def _part(name: str, **context: object) -> str:
    return render_to_string(f"board/parts.html#{name}", context)
