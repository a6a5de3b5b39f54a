"""A match's own page: its score, its rounds, and the way to give it up."""

from contextlib import suppress
from uuid import UUID

from django.db import transaction
from django.http import Http404, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.encoding import iri_to_uri
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from speedsite.attempts.contract.actions import Action, Verb
from speedsite.attempts.contract.viewer import Aids
from speedsite.attempts.models import Participant
from speedsite.attempts.seats.store import OvertakenError, act_and_save
from speedsite.board.nouns import names
from speedsite.board.replay import own_seat
from speedsite.board.routes import viewer_of
from speedsite.learners.visitor import Request
from speedsite.web.guards.access import page
from speedsite.web.guards.refusals import require_own_origin
from tutorial.games.models import Match
from tutorial.games.records.rounds import save_match
from tutorial.games.round import endings
from tutorial.games.round.activity import Round


@page(picked="in a link", led="aside")
@csrf_exempt
def show(request: Request, match_id: UUID) -> HttpResponse:
    if request.method == "POST":
        require_own_origin(request)
    match = Match.objects.filter(id=match_id).first()
    if match is None:
        # A match has no row until its first Start. The table's own link leads back to it.
        table = request.GET.get("table", "")
        if not url_has_allowed_host_and_scheme(table, None):
            raise Http404
        return HttpResponseRedirect(iri_to_uri(table))
    game, participant = own_seat(request, match.latest_round_id, Round)
    aids = Aids.read(request.GET)
    viewer = viewer_of(request, participant)._replace(aids=aids)
    onward = viewer.address(game.url, after=participant.attempt_id.hex)
    if request.method == "POST":
        is_over = match.finished_at or _give_up(game, participant)
        return redirect(onward if is_over else request.get_full_path())
    rounds = match.rounds.filter(participant__seat_number=participant.seat).select_related(
        "participant"
    )
    # Two who share a seat each have a row for the round.
    once_each = {one.participant.attempt_id: one for one in rounds.order_by("participant")}
    rival, state = game.rival_of(participant), game.state_of(participant.attempt)
    verdict = endings.match_verdict(state, participant.seat, rival)
    context = {
        "title": verdict if match.finished_at else _("The match so far"),
        "game": game,
        **names(rival),
        "match": match,
        "score": endings.score_for(participant.seat, game.setup, match.score, participant.attempt),
        "rounds": [(one, reverse("review", args=[played])) for played, one in once_each.items()],
        "onward": onward,
    }
    return render(request, "games/match.html", context)


def _give_up(game: Round, participant: Participant) -> bool:
    """False if a move landed at the same moment, which leaves the match as it is."""
    with suppress(OvertakenError), transaction.atomic():
        act_and_save(
            game, participant.attempt, Action(participant.seat, Verb.GIVE_UP, id="give-up")
        )
        save_match(participant.attempt, game.state_of(participant.attempt))
        return True
    return False
