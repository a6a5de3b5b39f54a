"""The pupil's side: asking what the teacher wants, and going there."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from speedsite.attempts.contract.viewer import OPENER
from speedsite.attempts.models import Attempt, Participant
from speedsite.attempts.seats.opening import seat_at
from speedsite.board.render import seat_page
from speedsite.board.routes import route_of
from speedsite.learners.visitor import Request
from speedsite.rules.table import SEATS, Seat
from speedsite.web.guards.access import page
from speedsite.web.guards.refusals import require_own_origin
from tutorial.classroom.models import Link
from tutorial.classroom.plans.catalogue import item_at
from tutorial.classroom.room import presence
from tutorial.classroom.room.lead import commands, early, following, tables
from tutorial.classroom.room.lead.following import Orders
from tutorial.classroom.room.lead.models import ClassTable, Follower, Kind, Mode
from tutorial.classroom.visitors.membership import find_link, link_followed, open_links
from tutorial.classroom.visitors.picking import pick_is_over
from tutorial.classroom.visitors.tablet import notice, tablet_of
from tutorial.classroom.visitors.to_do import done_here

_PAGES = {
    Kind.ONE_TABLET: "games/together.html",
    Kind.TWO_TABLETS: "games/friend.html",
    Kind.ROBOT: "games/round.html",
}


@page(picked="always")
@csrf_exempt
@require_POST
@never_cache
def follow(request: Request, code: str) -> HttpResponse:
    """The server's front holds the request until there is a command. A repeat changes nothing."""
    require_own_origin(request)
    learner, at = request.visitor.claimed, request.GET.get("at", "")
    is_early = early.is_still_waiting(since := request.GET.get("early", ""))
    if (is_early or "enter" in request.GET) and (link := find_link(request, code)):
        if is_early and not presence.is_open_for(link):
            return _answer(Orders(early.address_for(link.code, at, since)))
        # The link's own page now offers the animals, and last week's tablet may have changed hands.
        if is_early and at == link.get_absolute_url() and not tablet_of(request):
            return _answer(Orders("", go=at))
        if learner:
            notice(request, link)
            following.enter(link, learner)
    if follower := _follower(learner, code):
        mark = str(commands.mark_of(follower.lead))
        orders = following.orders_for(follower, at, in_haste=request.GET.get("wait", mark) != mark)
    else:
        is_waiting = at.startswith((following.WAITING, following.SEATING))
        is_dead_end = is_waiting or pick_is_over(request)
        orders = Orders("", go=reverse("link", args=[code]) if is_dead_end else "")
    return _answer(orders)


@page(picked="always")
def here(request: Request, code: str) -> HttpResponse:
    """To where the room is. `after` is a topic just done, and the last leads to a wait."""
    follower = _follower(request.visitor.learner, code)
    if follower is None or not follower.lead.is_holding:
        return redirect("link", code)
    lead, link, after = follower.lead, follower.lead.link, request.GET.get("after")
    if lead.mode == Mode.GAMES:
        table = tables.table_of(lead, follower.tablet)
        if table and not (after and vars(table)["is_over"]):
            return redirect(table)
        context: dict[str, object] = {"needs_table": table is None}
    elif address := _next_address(request, link, lead.address, after):
        return redirect(link.address_of(address))
    else:
        context = {"needs_table": False, "can_repeat": True}
    others = open_links(request.visitor.learner).exclude(code=code)
    context |= {"title": _("Wait for your class"), "link": link, "other_links": others}
    return render(request, "classroom/room/lead/waiting.html", context)


@page(picked="always")
def table(request: Request, code: str, table_id: UUID) -> HttpResponse:
    learner, link = request.visitor.learner, link_followed(request)
    found = ClassTable.objects.select_related("south", "north", "lead")
    table = found.filter(id=table_id, lead__link=link).first() if link else None
    seat = _seat(table, learner, route_of(request).find_partner()) if table else None
    if link is None or table is None or seat is None:
        return redirect("here", code)
    game = tables.game_at(table)
    participant, ticket = seat_at(game, table.id, seat, learner, link.code)
    context = {
        "table": table,
        "game_page": _PAGES[Kind(table.kind)],
        "opponent": (table.south, table.north)[seat.other],
    }
    return seat_page(
        request, game, participant, ticket, "classroom/room/lead/table.html", **context
    )


def _answer(orders: Orders) -> HttpResponse:
    # Without the request, whose header would cost every screen several queries.
    return HttpResponse(render_to_string("classroom/room/lead/orders.html", {"orders": orders}))


def _seat(table: ClassTable, learner: UUID, partner: UUID | None) -> Seat | None:
    south, north = (one.learner_id if one else None for one in (table.south, table.north))
    if Attempt.objects.filter(id=table.id).exists():
        own = Participant.objects.filter(attempt=table.id, learner=learner).order_by("seat_number")
        seat = next((participant.seat for participant in own), None)
        return seat if table.kind == Kind.TWO_TABLETS or seat is OPENER else None
    if table.kind != Kind.TWO_TABLETS:
        return OPENER if (south, north) == (learner, partner) else None
    seats = dict(zip((south, north), SEATS, strict=True))
    return seats.get(learner) if tables.is_set(table) else None


def _follower(learner: UUID | None, code: str) -> Follower | None:
    follower = following.follower_of(learner)
    return follower if follower and follower.lead.link_id == code else None


def _next_address(request: Request, link: Link, address: str, after: str | None) -> str | None:
    item = item_at(address)
    topics = list(map(str, item.topics))
    if after in topics:
        return next((one.url for one in item.activities[topics.index(after) + 1 :]), None)
    done = done_here(request, link)
    to_do = [one for one in item.activities if one.key.topic not in done] or item.activities
    return to_do[0].url if to_do else address
