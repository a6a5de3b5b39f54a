"""A match's own page: its score, its rounds, and the way to give it up."""

from contextlib import suppress
from uuid import UUID

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from speedsite.attempts.actions import Action, Verb
from speedsite.attempts.store import OvertakenError, act_and_save
from speedsite.board.replay import own_seat
from speedsite.board.routes import viewer_of
from speedsite.web.refusals import require_own_origin
from tutorial.games import endings, record
from tutorial.games.activity import Round
from tutorial.games.models import Match


@csrf_exempt
def match_page(request: HttpRequest, match_id: UUID) -> HttpResponse:
    if request.method == "POST":
        require_own_origin(request)
    match = Match.objects.filter(pk=match_id).first()
    if match is None:
        # A match has no row until its first Start. The table's own link names its set-up.
        if not request.GET:
            raise Http404
        return redirect(reverse("practice", query=request.GET))
    game, holder = own_seat(request, match.latest_round_id, Round)
    attempt, viewer = holder.attempt, viewer_of(request, holder.seat)
    # The set-up in the address has the aids, which are no part of the match.
    onward = viewer.address(f"{game.url}&{request.GET.urlencode()}", after=attempt.id.hex)
    if request.method == "POST":
        # A move that lands at the same moment leaves the match as it is, and this page says so.
        with suppress(OvertakenError), transaction.atomic():
            act_and_save(game, attempt, Action(holder.seat, Verb.GIVE_UP, id="give-up"))
            if not match.finished_at and (playing := game.state_of(attempt).match):
                record.keep_match(attempt, playing)
            return redirect(onward)
        return redirect(request.get_full_path())
    rounds = match.rounds.filter(holder__seat_number=holder.seat).select_related("holder")
    verdict = endings.match_verdict(match.winner, holder.seat)
    context = {
        "title": verdict if match.finished_at else _("The match so far"),
        "game": game,
        "match": match,
        "score": endings.score_for(holder.seat, game.setup, match.score, attempt),
        "rounds": [
            (one, viewer.address(reverse("review", args=[one.holder.attempt_id])))
            for one in rounds.order_by("holder")
        ],
        "onward": onward,
    }
    return render(request, "games/match.html", context)
