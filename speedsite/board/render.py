"""The board as HTML: inside a page on arrival, and alone after each action."""

from datetime import datetime
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import SafeString
from msgspec.structs import replace

from speedsite.attempts.activity import Activity
from speedsite.attempts.models import Attempt, Holder
from speedsite.attempts.opening import open_seat
from speedsite.attempts.scene import Phase
from speedsite.attempts.tickets import Ticket
from speedsite.attempts.viewer import Viewer
from speedsite.attempts.waking import mark_of
from speedsite.board.cues import cue_for
from speedsite.board.flights import MOST_BEATS, flights
from speedsite.board.jinja import draw
from speedsite.board.nouns import names
from speedsite.board.routes import route_of
from speedsite.board.table import draw_table
from speedsite.board.words import describe
from speedsite.learners.identity import owner_id, read_uuid, visitor


def board_page(
    request: HttpRequest,
    activity: Activity[Any],
    template: str,
    opened_at: datetime | None = None,
    **context: Any,
) -> HttpResponse:
    holder, ticket = open_seat(
        activity,
        owner_id(request),
        route_of(request).assignment,
        wanted=read_uuid(request.GET.get("attempt", "")),
        after=read_uuid(request.GET.get("after", "")),
        opened_at=opened_at,
        partner=route_of(request).find_partner(),
    )
    return seat_page(request, activity, holder, ticket, template, **context)


def seat_page(
    request: HttpRequest,
    activity: Activity[Any],
    holder: Holder,
    ticket: Ticket,
    template: str,
    **context: Any,
) -> HttpResponse:
    attempt = holder.attempt
    viewer = Viewer(holder.seat, route_of(request), activity.aids, arriving=True)
    if ticket.learner and (alias := visitor(request).alias):
        ticket = replace(ticket, learner=alias)
    context |= {
        "activity": activity,
        "attempt_id": attempt.id.hex,
        "board": draw_board(activity, attempt, viewer, ticket.signed(), attempt.length),
        "restart": activity.restart_url(attempt, viewer),
    }
    response = render(request, template, context)
    response["Cache-Control"] = "no-store"
    return response


def draw_board(
    activity: Activity[Any], attempt: Attempt, viewer: Viewer, ticket: str, shown: int
) -> SafeString:
    """For one seat, whose page has shown that much of the log so far."""
    seat, holder = viewer.seat, attempt.seats[viewer.seat]
    viewer = viewer._replace(rival=activity.rival_of(holder))
    scene, news = activity.scene(attempt, viewer), attempt.changes_since(shown)
    across = viewer._replace(seat=seat.other)
    far = activity.scene(attempt, across) if activity.shares_device else None
    table, dealt = activity.seen(attempt.table, seat), activity.seen(attempt.start, seat)
    if scene.phase is Phase.PAUSED:
        # A pause is no time to study the cards, and the news would name some.
        table, news = table.face_down(), []
    journeys = [(one.before, one.after) for one in news] if scene.has_flights else []
    data = {
        "state": scene.phase,
        "result": holder.result if scene.phase is Phase.OVER else None,
        "unkept": "" if holder.learner_id is None else None,
        "clock": attempt.clock,
        "length": attempt.length,
        "news": viewer.address(reverse("news"), wait=str(mark_of(attempt, seat)))
        if activity.is_live
        else None,
        "demo": " ".join(scene.demo) or None,
        "cue": cue_for(news, holder),
        "flights": flights(journeys, seat, activity.seen),
        **{name.replace("_", "-"): ms for name, ms in scene.timing._asdict().items()},
    }
    data |= scene.data
    if far:
        data |= {
            "due": min(filter(None, (scene.timing.due, far.timing.due)), default=None),
            "far-locked-until": far.timing.locked_until,
            "far-seat": int(seat.other),
        }
    told = (describe(one, seat, viewer.rival) for one in news[-MOST_BEATS:])
    context = {
        "data": data,
        "post_to": viewer.address(reverse("play")),
        "ticket": ticket,
        "revision": attempt.revision,
        "scene": scene,
        "far": far,
        **names(seat, viewer.rival),
        "table": draw_table(table, seat, scene, dealt, far=far, rival=viewer.rival),
        "happened": " ".join(filter(None, told)),
    }
    return draw("board.html", context)
