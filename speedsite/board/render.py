"""The board as HTML: inside a page on arrival, and alone after each action."""

from datetime import datetime
from functools import lru_cache, partial
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from markupsafe import Markup
from msgspec.structs import replace

from speedsite.attempts.contract.activity import Activity, load
from speedsite.attempts.contract.scene import Phase, Scene, Timing
from speedsite.attempts.contract.viewer import Viewer
from speedsite.attempts.keys import ActivityKey
from speedsite.attempts.log.lines import read_deal
from speedsite.attempts.models import Attempt, Participant
from speedsite.attempts.seats.opening import open_seat
from speedsite.attempts.seats.tickets import Ticket
from speedsite.attempts.seats.waking import mark_of
from speedsite.board.cues import cue_for
from speedsite.board.drawing import draw, draw_panel, part_in
from speedsite.board.flights import MOST_BEATS, flights
from speedsite.board.nouns import colours, names
from speedsite.board.routes import route_of
from speedsite.board.space import Space, space_for
from speedsite.board.table import draw_table
from speedsite.board.words import describe
from speedsite.learners.visitor import Request, read_uuid
from speedsite.rules.table import Seat
from speedsite.web.http.paths import url

_TIMINGS = [name.replace("_", "-") for name in Timing._fields]


def board_page(
    request: Request,
    activity: Activity[Any],
    template: str,
    opened_at: datetime | None = None,
    **context: Any,
) -> HttpResponse:
    participant, ticket = open_seat(
        activity,
        request.visitor.owner,
        route_of(request).link_code,
        wanted=read_uuid(request.GET.get("attempt", "")),
        after=read_uuid(request.GET.get("after", "")),
        opened_at=opened_at,
        partner=route_of(request).partner,
    )
    return seat_page(request, activity, participant, ticket, template, **context)


def seat_page(
    request: Request,
    activity: Activity[Any],
    participant: Participant,
    ticket: Ticket,
    template: str,
    **context: Any,
) -> HttpResponse:
    attempt = participant.attempt
    viewer = Viewer(participant.seat, route_of(request), activity.aids, arriving=True)
    if ticket.learner and (alias := request.visitor.alias):
        ticket = replace(ticket, learner=alias)
    if viewer.route.link_code:
        ticket = replace(ticket, partner=viewer.route.partners_handle)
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
    seat, participant = viewer.seat, attempt.seats[viewer.seat]
    if rival := activity.rival_of(participant):
        viewer = viewer._replace(rival=rival)
    scene, changes = activity.scene(attempt, viewer), attempt.changes_since(shown)
    far, near_name = None, ""
    if activity.shares_device:
        near_name = colours(seat)["own"]
        far = activity.scene(attempt, viewer._replace(seat=seat.other, rival=near_name))
    table, space = activity.seen(attempt.table, seat), _space(activity.key, attempt.dealt, seat)
    if scene.phase is Phase.PAUSED:
        # A pause is no time to study the cards, and the changes would name some.
        table, changes = table.face_down(), []
    journeys = [(one.before, one.after) for one in changes] if scene.has_flights else []
    data: dict[str, object] = {
        "state": scene.phase,
        "result": participant.result if scene.phase is Phase.OVER else None,
        "unkept": "" if participant.learner_id is None else None,
        "clock": attempt.clock,
        "length": attempt.length,
        "news": viewer.address(url("news"), wait=str(mark_of(attempt, seat)))
        if activity.is_live
        else None,
        "demo": " ".join(scene.demo) or None,
        "cue": cue_for(changes, participant),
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
    told = [describe(one, seat, viewer.rival) for one in changes[-MOST_BEATS:]]
    if scene.banner and not scene.prompt:
        told.append(scene.banner.title)
    language, who = get_language(), names(viewer.rival)
    facts = {
        "data": [(name, value) for name, value in data.items() if value is not None],
        "length": data["length"],
        "post_to": viewer.address(url("play")),
        "ticket": ticket,
        "revision": attempt.revision,
        **_draw_side(language, scene, who["other"]),
        "far": far and _draw_side(language, far, near_name, "far-"),
        "panel": draw_panel(language, scene.panel, who["other"]),
        "table": draw_table(table, seat, scene, space, far=far, rival=viewer.rival),
        "warning": scene.warning,
        "happened": " ".join(filter(None, told)),
    }
    return draw("board/board.html", facts)


@lru_cache(maxsize=2048)
def _space(key: ActivityKey, dealt: str, seat: Seat) -> Space:
    return space_for(load(key).seen(read_deal(dealt), seat), seat)


def _draw_side(language: str, scene: Scene, other: str, side: str = "") -> dict[str, str]:
    """What the board says to one player. `side` begins the ids of the far player's parts."""
    part = partial(part_in, language)
    choices, buttons = tuple(scene.choices), tuple(scene.buttons)
    banner, notice = scene.banner, scene.notice
    return {
        "prompt": part(
            "board/prompt.html", prompt=scene.prompt, score=scene.score, other=other, side=side
        ),
        "banner": part("board/banner.html", banner=banner, side=side) if banner else "",
        "notice": part("board/notice.html", notice=notice) if notice else "",
        "actions": part("board/actions.html", choices=choices, buttons=buttons, side=side),
    }
