"""What the board shows one seat, before and during a round."""

from collections import Counter

from django.urls import reverse
from django.utils.translation import gettext as _

from speedsite.attempts.actions import Verb
from speedsite.attempts.events import Moved, mover
from speedsite.attempts.models import Attempt
from speedsite.attempts.scene import Banner, Button, Link, Mode, Notice, Phase, Scene
from speedsite.attempts.viewer import Viewer
from speedsite.attempts.zones import Zone
from speedsite.board.words import setback
from speedsite.rules.legal import actions, plays
from speedsite.rules.moves import Draw, Fill
from speedsite.rules.outcome import outcome
from speedsite.rules.table import Seat
from tutorial.games import endings
from tutorial.games.clock import Clock
from tutorial.games.pace import LOCKS_FROM, Pace, seconds_text
from tutorial.games.setup import Scoring, Setup
from tutorial.games.state import RoundState


def scene_of(setup: Setup, attempt: Attempt, state: RoundState, viewer: Viewer) -> Scene:
    if state.match and state.match.given_up:
        scene = endings.given_up(setup, attempt, state.match, viewer)
    elif ended := outcome(attempt.table):
        scene = endings.ending(setup, attempt, state, ended, viewer)
    elif not attempt.table.started:
        scene = _ready(setup, attempt, state, viewer)
    elif (state.paused or viewer.arriving) and setup.pace is not Pace.WAIT:
        scene = Scene(_("Take your time."), Phase.PAUSED, Mode.LOOK, banner=Banner(_("Paused")))
        scene.buttons = [Button(Verb.RESUME, _("Carry on"), primary=True)]
    else:
        scene = _playing(setup, attempt, state, viewer)
    if state.match:
        scene.score = endings.score_for(viewer.seat, setup, state.match.score, attempt)
    scene.timing = scene.timing._replace(time_left=Clock(attempt, state).time_left)
    return scene


def _ready(setup: Setup, attempt: Attempt, state: RoundState, viewer: Viewer) -> Scene:
    if state.match is None and setup.rules.timer:
        prompt = _("Play more cards than North in %d seconds.") % setup.rules.timer
    elif state.match is None:
        prompt = _("Get rid of your cards before North does.")
    elif setup.match is Scoring.FULL:
        prompt = _("Round %d. The first with no cards at all wins.") % state.match.number
    else:
        facts = {"number": state.match.number, "total": setup.total}
        prompt = _("Round %(number)d. The first to %(total)d wins.") % facts
    change = Link("setup", _("Change game"), viewer.address(f"{reverse('setup')}?{setup.query}"))
    start = Button(Verb.START, _("Start"), primary=True)
    scene = Scene(prompt, Phase.READY, Mode.LOOK)
    scene.buttons = [start] if viewer.route.assignment else [change, start]
    if attempt.bot is not None:
        scene.notice = Notice(" ".join(_terms(setup, state)))
    return scene


def _terms(setup: Setup, state: RoundState) -> list[str]:
    if setup.pace is Pace.WAIT:
        return [_("No clock. North plays only when you cannot, or when you say so.")]
    terms = [_("North takes about %s seconds a card.") % seconds_text(state.pace)]
    if setup.rules.timer and state.match:
        terms.append(_("A round lasts %d seconds.") % setup.rules.timer)
    if setup.rules.timer:
        terms.append(_("The clock stops while North is stuck, so waiting cannot win."))
    if state.pace >= LOCKS_FROM:
        terms.append(_("A wrong try locks your hand for a second."))
    return terms


def _playing(setup: Setup, attempt: Attempt, state: RoundState, viewer: Viewer) -> Scene:
    table, seat, waits = attempt.table, viewer.seat, setup.pace is Pace.WAIT
    own, other_can_act = actions(table, seat), bool(actions(table, seat.other))
    buttons = [] if waits else [Button(Verb.PAUSE, _("Pause"))]
    scene = Scene(_("Play any card that fits!"), buttons=buttons, notice=_setback(attempt, seat))
    match own[:1]:
        case [Draw()]:
            scene.prompt = _("Draw a card.")
        case [Fill()]:
            scene.prompt = _("Move a card into the space.")
        case [] if other_can_act:
            scene.prompt = _("Nothing fits. Watch North.")
        case []:
            scene.prompt, scene.glow = _("You are both stuck. Flip!"), [Zone.SIDE]
            buttons.append(Button(Verb.FLIP, _("Flip"), primary=True))
    if waits and other_can_act and attempt.bot is not None:
        buttons.append(Button(Verb.INVITE, _("Let North go")))
    if viewer.aids.glow and own:
        scene.glow = [Zone.DRAW if isinstance(move, Draw) else move.card for move in own]
    if viewer.aids.one_tap:
        options = plays(table, seat)
        piles = Counter(play.card for play in options)
        scene.one_tap = {play.card: play.pile for play in options if piles[play.card] == 1}
    due, locked_until = Clock(attempt, state).next_due, state.locked_until[seat] or None
    scene.timing = scene.timing._replace(due=due, locked_until=locked_until)
    return scene


def _setback(attempt: Attempt, seat: Seat) -> Notice | None:
    """It stays up through a couple of the other seat's moves, until this seat's next."""
    for event in attempt.latest(3):
        if notice := setback(event, seat, attempt.table.rules):
            return notice
        if isinstance(event, Moved) and mover(event) is not seat.other:
            break
    return None
