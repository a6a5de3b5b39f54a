from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render

from puzzles.drill.activity import Drill
from puzzles.drill.kinds import read_kind
from speedsite.board.render import board_page
from speedsite.board.replay import frames_of, own_seat, replay_context
from speedsite.board.routes import viewer_of
from speedsite.learners.visitor import Request
from speedsite.rules.cards import DECK
from speedsite.web.guards.access import page


@page(picked="in a link", public="bare")
def drill(request: Request) -> HttpResponse:
    activity = Drill(read_kind(request.GET.get("kind", "")))
    return board_page(request, activity, "puzzles/drill/drill.html", deck=DECK)


@page(picked="in a link", led="aside")
def replay(request: Request, attempt_id: UUID) -> HttpResponse:
    activity, participant = own_seat(request, attempt_id, Drill)
    # The table before the first deal is never played.
    _unplayed, *frames = frames_of(activity, participant)
    back = viewer_of(request, participant).address(activity.url, attempt=attempt_id.hex)
    if not frames:
        return redirect(back)
    context = replay_context(request, frames, activity, participant)
    return render(
        request, "puzzles/drill/replay.html", context | {"activity": activity, "back": back}
    )
