"""A match's own page: its score, its rounds, and the way to give it up."""

from contextlib import suppress
from uuid import UUID

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.encoding import iri_to_uri
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from speedsite.attempts.actions import Action, Verb
from speedsite.attempts.models import Holder
from speedsite.attempts.store import OvertakenError, act_and_save
from speedsite.attempts.viewer import Aids
from speedsite.board.nouns import names
from speedsite.board.replay import own_seat
from speedsite.board.routes import viewer_of
from speedsite.web.access import page
from speedsite.web.refusals import require_own_origin
from tutorial.games import endings, record
from tutorial.games.activity import Round
from tutorial.games.models import Match


@page(picked="in a link", led="aside")
@csrf_exempt
def show(request: HttpRequest, match_id: UUID) -> HttpResponse:
    if request.method == "POST":
        require_own_origin(request)
    match = Match.objects.filter(id=match_id).first()
    if match is None:
        # A match has no row until its first Start. The table's own link leads back to it.
        table = request.GET.get("table", "")
        if not url_has_allowed_host_and_scheme(table, None):
            raise Http404
        return HttpResponseRedirect(iri_to_uri(table))
    game, holder = own_seat(request, match.latest_round_id, Round)
    aids = Aids.read(request.GET)
    viewer = viewer_of(request, holder)._replace(aids=aids)
    onward = viewer.address(game.url, after=holder.attempt_id.hex)
    if request.method == "POST":
        is_over = match.finished_at or _give_up(game, holder)
        return redirect(onward if is_over else request.get_full_path())
    rounds = match.rounds.filter(holder__seat_number=holder.seat).select_related("holder")
    # Two who share a seat each have a row for the round.
    once_each = {one.holder.attempt_id: one for one in rounds.order_by("holder")}
    verdict = endings.match_verdict(match.winner, holder.seat, game.rival)
    context = {
        "title": verdict if match.finished_at else _("The match so far"),
        "game": game,
        **names(holder.seat, game.rival),
        "match": match,
        "score": endings.score_for(holder.seat, game.setup, match.score, holder.attempt),
        "rounds": [(one, reverse("review", args=[played])) for played, one in once_each.items()],
        "onward": onward,
    }
    return render(request, "games/match.html", context)


def _give_up(game: Round, holder: Holder) -> bool:
    """False if a move landed at the same moment, which leaves the match as it is."""
    with suppress(OvertakenError), transaction.atomic():
        act_and_save(game, holder.attempt, Action(holder.seat, Verb.GIVE_UP, id="give-up"))
        record.keep_match(holder.attempt, game.state_of(holder.attempt))
        return True
    return False
