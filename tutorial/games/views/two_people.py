from uuid import UUID

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from speedsite.attempts.seats.opening import seat_in_series
from speedsite.board.render import board_page, seat_page
from speedsite.learners.codes import tidy
from speedsite.learners.visitor import Request, read_uuid
from speedsite.web.guards import limits
from speedsite.web.guards.access import page
from speedsite.web.guards.once import once
from speedsite.web.http.addresses import public_address
from speedsite.web.server import news
from tutorial.games.models import FriendTable
from tutorial.games.pairs import tables
from tutorial.games.round.activity import Round
from tutorial.games.setup.options import Opponent, Setup
from tutorial.games.views.practice import with_setup


@page(picked="in a link", public="always")
def together(request: Request) -> HttpResponse:
    def play(setup: Setup) -> HttpResponse:
        return board_page(request, Round(setup), "games/together.html")

    return with_setup(request, Opponent.TOGETHER, play)


@page(public="always")
@once
def host(request: Request) -> HttpResponse:
    learner = request.visitor.learner

    def offer(setup: Setup) -> HttpResponse:
        if request.method != "POST":
            context = {"title": _("Play a friend on another device"), "setup": setup}
            return render(request, "games/host.html", context)
        limits.ROWS_BY_ADDRESS.spend(limits.address(request))
        return redirect(tables.open_table(learner, setup))

    return with_setup(request, Opponent.FRIEND, offer)


def table_page(request: Request, code: str) -> HttpResponse:
    """Only the tap on Join takes the seat, so a link's preview takes nothing."""
    table, learner = _table_for(request, code), request.visitor.learner
    setup = Setup.from_subject(table.subject)
    if request.method == "POST":
        with transaction.atomic():
            tables.join(table, learner)
        return redirect(request.get_full_path())
    if table.guest_id is None and learner == table.host_id:
        return _invitation(request, table, setup)
    if learner not in (table.host_id, table.guest_id):
        is_full = table.guest_id is not None
        title = _("This table is full") if is_full else _("A friend wants to play Speed")
        context = {"title": title, "setup": setup, "is_full": is_full}
        return render(request, "games/join.html", context, status=409 if is_full else 200)
    return _round(request, table, Round(setup, table.code), learner)


def guest(request: Request, code: str) -> HttpResponse:
    """For the host's page, which waits: 205 once there is a guest, and until then 204."""
    table = _table_for(request, code)
    return HttpResponse(status=205 if table.guest_id else 204)


def _table_for(request: Request, typed: str) -> FriendTable:
    table, learner = tables.find(tidy(typed)), request.visitor.learner
    # The code is short, so unlike other codes even a right one waits after too many wrong ones.
    if not (table and learner in (table.host_id, table.guest_id)):
        limits.WRONG_TABLES.check(limits.address(request))
    if table is None:
        limits.WRONG_TABLES.spend(limits.address(request))
        raise tables.gone()
    return table


def _invitation(request: Request, table: FriendTable, setup: Setup) -> HttpResponse:
    context = {
        "title": _("Invite your friend"),
        "table": table,
        "setup": setup,
        "address": public_address(request, table.get_absolute_url()),
        "home": public_address(request, ""),
        "wait": news.Mark(tables.NEWS, table.code, 0),
    }
    return render(request, "games/invitation.html", context)


def _round(request: Request, table: FriendTable, game: Round, learner: UUID) -> HttpResponse:
    seat = next(seat for seat, who in tables.players(table.code).items() if who == learner)
    after = read_uuid(request.GET.get("after", ""))
    participant, ticket = seat_in_series(game, seat, learner, table.latest_round_id, after)
    return seat_page(request, game, participant, ticket, "games/friend.html")
