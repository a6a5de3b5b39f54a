"""A finished round's review and replay."""

from collections import Counter
from collections.abc import Callable
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from speedsite.attempts.contract.scene import Notice
from speedsite.attempts.log.mistakes import Mistake
from speedsite.attempts.models import Participant, Result
from speedsite.board.nouns import names
from speedsite.board.replay import frames_of, own_seat, replay_context
from speedsite.board.routes import viewer_of
from speedsite.board.words import card_sign
from speedsite.languages.grammar import fill
from speedsite.languages.lists import comma_list
from speedsite.learners.visitor import Request
from speedsite.web.guards.access import page
from tutorial.games.review import coach
from tutorial.games.review.habits import Habit, Tip
from tutorial.games.round import endings
from tutorial.games.round.activity import Round

AddressOfRule = Callable[[Mistake | Habit], str]


@page(picked="in a link", led="aside")
def review(request: Request, attempt_id: UUID, taught_at: AddressOfRule) -> HttpResponse:
    game, participant = own_seat(request, attempt_id, Round)
    viewer, state = viewer_of(request, participant), game.state_of(participant.attempt)
    if not participant.result:
        return redirect(viewer.address(game.url, attempt=attempt_id.hex))
    found = coach.Review(participant, frames_of(game, participant), game.rival_of(participant))
    kinds = {
        Mistake.TOO_FAR: _("More than one step away"),
        Mistake.SAME_RANK: _("Same rank"),
        Mistake.KING_ACE: _("King and ace not spotted"),
        Mistake.ACE_TWO: _("Ace and 2 not spotted"),
        Mistake.HAND_FULL: _("Drawing with a full hand"),
    }
    other = pgettext("kind of wrong try", "Other")
    wrong = Counter(kinds.get(mistake, other) for mistake in found.wrong_tries.elements())
    wrong += Counter({other: state.unlogged_tries[participant.seat]})
    # An earlier round of a match leads to the match's own page instead.
    has_sequel = state.match and not state.match.is_over and not game.goes_on_from(participant)
    onward = (
        None if has_sequel else endings.onward(game.url, participant.attempt, state.match, viewer)
    )
    slow_motion = reverse("round-replay", args=[attempt_id], query=_whose(game, participant))
    spot_ms, tip = participant.played.spot_ms, found.tip
    context = {
        "title": _("Your round"),
        "game": game,
        "verdict": _verdict(game, participant),
        "participant": participant,
        "review": found,
        "spot_seconds": spot_ms and spot_ms / 1000,
        "wrong_tries": wrong.most_common(),
        "wrong_total": wrong.total(),
        "tip": tip,
        "practice": tip and _practice(tip, taught_at),
        "moments": [
            (one, card_sign(one.played.card), viewer.address(slow_motion, at=str(one.frame)))
            for one in found.moments
        ],
        "replay": viewer.address(slow_motion),
        "match": state.match and viewer.address(reverse("match", args=[state.match.id])),
        "onward": onward,
    }
    return render(request, "games/review.html", context)


@page(picked="in a link", led="aside")
def replay(request: Request, attempt_id: UUID) -> HttpResponse:
    game, participant = own_seat(request, attempt_id, Round)
    if game.is_live and not participant.attempt.finished_at:
        # A pause is no time to study the cards.
        return redirect(game.url)
    frames = frames_of(game, participant)
    for moment in coach.missed_chains(frames, participant.seat):
        chain = comma_list(card_sign(play.card) for play in moment.best)
        # Translators: The signs are a list of cards, such as "7♠, 8♦".
        notice = Notice(_("A longer chain was here: %(signs)s.") % {"signs": chain}, "good")
        frames[moment.frame] = frames[moment.frame]._replace(notice=notice)
    context = replay_context(request, frames, game, participant) | {
        "activity": game,
        "intro": _("Your round in slow motion."),
        "back": viewer_of(request, participant).address(
            reverse("review", args=[attempt_id], query=_whose(game, participant))
        ),
    }
    return render(request, "board/replay.html", context)


def _practice(tip: Tip, taught_at: AddressOfRule) -> str:
    if tip.about is Habit.SPOTTING:
        return reverse("drill")
    if tip.about is Habit.NEXT_CARD:
        return reverse("drill", query={"kind": "next-card"})
    return taught_at(tip.about)


def _verdict(game: Round, participant: Participant) -> str:
    if participant.result == Result.LOST:
        return fill(_("%(other)s won this round"), names(game.rival_of(participant)))
    return (
        _("You won this round") if participant.result == Result.WON else _("This round was a draw")
    )


def _whose(game: Round, participant: Participant) -> dict[str, int]:
    """Two people at one device are one visitor, so their addresses name the seat."""
    return {"seat": participant.seat_number} if game.shares_device else {}
