"""The board as HTML: inside a page on arrival, and alone after each action."""

from datetime import datetime
from functools import lru_cache, partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from markupsafe import Markup
from msgspec.structs import replace

from speedsite.attempts.activity import Activity, load
from speedsite.attempts.keys import Key
from speedsite.attempts.log import read_deal
from speedsite.attempts.models import Attempt, Holder
from speedsite.attempts.opening import open_seat
from speedsite.attempts.scene import Phase, Scene, Timing
from speedsite.attempts.tickets import Ticket
from speedsite.attempts.viewer import Viewer
from speedsite.attempts.waking import mark_of
from speedsite.board.cues import cue_for
from speedsite.board.drawing import draw, draw_panel, part_in
from speedsite.board.flights import MOST_BEATS, flights
from speedsite.board.nouns import names
from speedsite.board.room import Room, room_for
from speedsite.board.routes import route_of
from speedsite.board.table import draw_table
from speedsite.board.words import describe
from speedsite.learners.identity import owner_id, read_uuid, visitor
from speedsite.rules.table import Seat
from speedsite.web.links import url

_TIMINGS = [name.replace("_", "-") for name in Timing._fields]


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
) -> Markup:
    """For one seat, whose page has shown that much of the log so far."""
    seat, holder = viewer.seat, attempt.seats[viewer.seat]
    if rival := activity.rival_of(holder):
        viewer = viewer._replace(rival=rival)
    scene, news = activity.scene(attempt, viewer), attempt.changes_since(shown)
    far = None
    if activity.shares_device:
        far = activity.scene(attempt, viewer._replace(seat=seat.other))
    table, room = activity.seen(attempt.table, seat), _room(activity.key, attempt.dealt, seat)
    if scene.phase is Phase.PAUSED:
        # A pause is no time to study the cards, and the news would name some.
        table, news = table.face_down(), []
    journeys = [(one.before, one.after) for one in news] if scene.has_flights else []
    data: dict[str, object] = {
        "state": scene.phase,
        "result": holder.result if scene.phase is Phase.OVER else None,
        "unkept": "" if holder.learner_id is None else None,
        "clock": attempt.clock,
        "length": attempt.length,
        "news": viewer.address(url("news"), wait=str(mark_of(attempt, seat)))
        if activity.is_live
        else None,
        "demo": " ".join(scene.demo) or None,
        "cue": cue_for(news, holder),
        "flights": flights(journeys, seat, activity.seen),
    }
    data.update(zip(_TIMINGS, scene.timing, strict=True))
    data |= scene.data
    if far:
        data |= {
            "due": min(filter(None, (scene.timing.due, far.timing.due)), default=None),
            "far-locked-until": far.timing.locked_until,
            "far-seat": int(seat.other),
        }
    told = (describe(one, seat, viewer.rival) for one in news[-MOST_BEATS:])
    language, who = get_language(), names(seat, viewer.rival)
    facts = {
        "data": [(name, value) for name, value in data.items() if value is not None],
        "length": data["length"],
        "post_to": viewer.address(url("play")),
        "ticket": ticket,
        "revision": attempt.revision,
        **_draw_side(language, scene, who["other"]),
        "far": far and _draw_side(language, far, who["own"], "far-"),
        "panel": draw_panel(language, scene.panel, who["other"]),
        "table": draw_table(table, seat, scene, room, far=far, rival=viewer.rival),
        "warning": scene.warning,
        "happened": " ".join(filter(None, told)),
    }
    return draw("board/board.html", facts)


@lru_cache(maxsize=2048)
def _room(key: Key, dealt: str, seat: Seat) -> Room:
    return room_for(load(key).seen(read_deal(dealt), seat), seat)


def _draw_side(language: str, scene: Scene, other: str, side: str = "") -> dict[str, str]:
    """What the board says to one player. `side` begins the ids of the far player's parts."""
    part = partial(part_in, language)
    choices, buttons = () if side else tuple(scene.choices), tuple(scene.buttons)
    banner, notice = scene.banner, scene.notice
    return {
        "prompt": part(
            "board/prompt.html", prompt=scene.prompt, score=scene.score, other=other, side=side
        ),
        "banner": part("board/banner.html", banner=banner, side=side) if banner else "",
        "notice": part("board/notice.html", notice=notice) if notice else "",
        "actions": part("board/actions.html", choices=choices, buttons=buttons, side=side),
    }
