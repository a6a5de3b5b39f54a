"""What the board shows one seat when a round or a match has ended."""

from collections.abc import Sequence

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from speedsite.attempts.events import TookPile
from speedsite.attempts.models import Attempt
from speedsite.attempts.scene import Banner, Link, Mode, Notice, Phase, Scene, Score
from speedsite.attempts.viewer import Viewer
from speedsite.attempts.zones import Place, Zone
from speedsite.board.words import pile_taken
from speedsite.rules.outcome import Ending, Outcome
from speedsite.rules.table import Seat, Table
from tutorial.games.pace import seconds_text
from tutorial.games.setup import Scoring, Setup
from tutorial.games.state import MatchState, RoundState


def ending(
    setup: Setup, attempt: Attempt, state: RoundState, ended: Outcome, viewer: Viewer
) -> Scene:
    seat, winner = viewer.seat, ended.winner
    if not attempt.finished_at:
        return _choosing_a_pile(is_chooser=winner is seat)
    title, prompt = {
        seat: (_("You win!"), _("You won the round.")),
        seat.other: (_("North wins"), _("North won the round.")),
        None: (_("A draw"), _("Nobody won the round.")),
    }[winner]
    if state.match and state.match.winner is not None:
        prompt = match_verdict(Seat(state.match.winner), seat)
    went_out = winner is seat and ended.ending is Ending.OUT
    why = _why(attempt.table, ended, seat)
    scene = Scene(prompt, Phase.OVER, Mode.LOOK)
    scene.banner = Banner(_("Speed!") if went_out else title, (why,), cheer=went_out)
    said = [] if state.next_pace is None else [_adapted(state.pace, state.next_pace)]
    if isinstance(taken := attempt.last_event, TookPile):
        said.insert(0, pile_taken(taken, attempt.table, seat))
        scene.glow = [Place(Zone.CENTRE, taken.pile)]
    scene.notice = Notice(" ".join(said)) if said else None
    review = Link("review", _("Review"), viewer.address(reverse("review", args=[attempt.id])))
    scene.buttons = [review, onward(setup, attempt, state.match, viewer)]
    return scene


def given_up(setup: Setup, attempt: Attempt, match: MatchState, viewer: Viewer) -> Scene:
    scene = Scene(match_verdict(None, viewer.seat), Phase.OVER, Mode.LOOK)
    scene.buttons = [onward(setup, attempt, match, viewer)]
    return scene


def onward(setup: Setup, attempt: Attempt, match: MatchState | None, viewer: Viewer) -> Link:
    again = viewer.address(setup.url, after=attempt.id.hex)
    if match and not match.is_over:
        return Link("next", _("Next round"), again, primary=True)
    return viewer.onward(attempt.key.topic, _("Rematch"), again)


def match_verdict(winner: Seat | None, seat: Seat) -> str:
    if winner is None:
        return _("This match was given up.")
    return _("You won the match!") if winner is seat else _("North won the match.")


def score_for(seat: Seat, setup: Setup, score: Sequence[int], latest: Attempt) -> Score:
    cards = _("Cards left") if latest.finished_at else _("Cards dealt")
    units = {Scoring.FULL: cards, Scoring.POINTS: _("Points")}
    return Score(score[seat], score[seat.other], units.get(setup.match) or _("Rounds won"))


def _choosing_a_pile(*, is_chooser: bool) -> Scene:
    if not is_chooser:
        return Scene(_("North won the round, and is choosing a centre pile."), mode=Mode.LOOK)
    prompt = _("You won the round! Tap the centre pile that you want to take.")
    notice = Notice(_("North gets the other one. Fewer cards is better."))
    return Scene(prompt, mode=Mode.POINT, notice=notice, glow=[Zone.CENTRE])


def _why(table: Table, ended: Outcome, seat: Seat) -> str:
    if ended.ending is Ending.TIME:
        played = {"you": table.players[seat].played, "north": table.players[seat.other].played}
        return _("Time! You played %(you)d, North %(north)d.") % played
    own, other = table.cards_left(seat), table.cards_left(seat.other)
    if ended.ending is not Ending.OUT:
        left = {"you": own, "north": other}
        return _("Stuck for good. You have %(you)d left, North %(north)d.") % left
    if ended.winner is seat:
        return ngettext("North had %d card left.", "North had %d cards left.", other) % other
    return ngettext("You had %d card left.", "You had %d cards left.", own) % own


def _adapted(pace: float, coming: float) -> str:
    if seconds_text(coming) == seconds_text(pace):
        text = _("North stays at about %s seconds a card.")
    elif coming > pace:
        text = _("North will speed up to about %s seconds a card.")
    else:
        text = _("North will slow down to about %s seconds a card.")
    return text % seconds_text(coming)
