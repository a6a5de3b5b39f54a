from collections import Counter
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from speedsite.attempts.mistakes import Mistake
from speedsite.attempts.scene import Notice
from speedsite.board.render import board_page
from speedsite.board.replay import frames_of, own_attempt, replay_context
from speedsite.board.words import card_sign
from speedsite.rules.table import YOU
from tutorial.games import coach
from tutorial.games.activity import Round
from tutorial.games.chains import hand_alone
from tutorial.games.forms import SetupForm


def practice(request: HttpRequest) -> HttpResponse:
    form = SetupForm(request.GET.dict())
    if not form.is_valid():
        return _setup_page(request, form, form.fault)
    return board_page(request, Round(form.setup), "games/round.html")


def setup(request: HttpRequest) -> HttpResponse:
    return _setup_page(request, SetupForm(request.GET.dict()))


def _setup_page(request: HttpRequest, form: SetupForm, fault: str = "") -> HttpResponse:
    context = {"title": _("Choose your game"), "form": form, "fault": fault}
    return render(request, "games/setup.html", context, status=400 if fault else 200)


def review(request: HttpRequest, attempt_id: UUID) -> HttpResponse:
    game, attempt = own_attempt(request, attempt_id, Round)
    if not attempt.result:
        return redirect(game.link(attempt.assignment, attempt=attempt.id.hex))
    moments = coach.missed_chains(frames_of(game, attempt))
    spot_ms = attempt.memo["spot_ms"]
    kinds = {
        Mistake.TOO_FAR: _("More than one step away"),
        Mistake.SAME_RANK: _("Same rank"),
        Mistake.KING_ACE: _("King and ace not spotted"),
        Mistake.ACE_TWO: _("Ace and 2 not spotted"),
        Mistake.HAND_FULL: _("Drawing with a full hand"),
    }
    wrong = Counter(kinds.get(slip, _("Other")) for slip in attempt.mistakes)
    context = {
        "title": _("Your round"),
        "game": game,
        "attempt": attempt,
        "spot_seconds": spot_ms and spot_ms / 1000,
        "longest_chain": coach.longest_chain(attempt),
        "wrong_tries": wrong.most_common(),
        "wrong_total": wrong.total(),
        "races_lost": coach.races_lost(attempt),
        "tip": coach.best_tip(attempt, moments),
        "moments": [
            (one, hand_alone(one.table, YOU), card_sign(one.played.card)) for one in moments
        ],
        "onward": game.scene(attempt, arriving=True).buttons[-1],
    }
    return render(request, "games/review.html", context)


def replay(request: HttpRequest, attempt_id: UUID) -> HttpResponse:
    game, attempt = own_attempt(request, attempt_id, Round)
    frames = frames_of(game, attempt)
    for moment in coach.missed_chains(frames):
        chain = ", ".join(card_sign(play.card) for play in moment.best)
        notice = Notice(_("A longer chain was here: %s.") % chain, "good")
        frames[moment.frame] = frames[moment.frame]._replace(notice=notice)
    context = replay_context(request, frames, game.seen) | {
        "activity": game,
        "intro": _("Your round in slow motion."),
        "back": reverse("review", args=[attempt.id]),
    }
    return render(request, "board/replay.html", context)
