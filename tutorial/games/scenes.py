"""What the board shows at each stage of a round."""

from collections import Counter

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from speedsite.attempts.activity import Activity
from speedsite.attempts.events import Kind
from speedsite.attempts.models import Attempt
from speedsite.attempts.scene import Banner, Button, Notice, Scene
from speedsite.board.words import setback
from speedsite.rules.legal import actions, plays
from speedsite.rules.moves import Draw, Fill
from speedsite.rules.outcome import Ending, Outcome, outcome
from speedsite.rules.table import NORTH, YOU, Table
from tutorial.games.memo import RoundMemo
from tutorial.games.north import North
from tutorial.games.pace import LOCKS_FROM, Pace, seconds_text
from tutorial.games.setup import Scoring, Setup


def scene_of(activity: Activity, setup: Setup, attempt: Attempt, *, arriving: bool) -> Scene:
    memo, table, waits = attempt.memo_as(RoundMemo), attempt.table, setup.pace == Pace.WAIT
    ended = outcome(table)
    if ended and attempt.result:
        scene = _over(activity, setup, attempt, ended)
    elif ended:
        prompt = _("You won the round! Tap the centre pile that you want to take.")
        scene = Scene(prompt, mode="point", glow=["centre"])
        scene.notice = Notice(_("North gets the other one. Fewer cards is better."))
    elif not table.started:
        scene = _ready(setup, attempt, memo)
    elif (memo.paused or arriving) and not waits:
        scene = Scene(_("Take your time."), "paused", "look", banner=Banner(_("Paused")))
        scene.buttons = [Button("resume", _("Carry on"), primary=True)]
    else:
        scene = _playing(setup, attempt, memo)
    if setup.match != Scoring.SINGLE:
        scene.score = (memo.score[YOU], memo.score[NORTH])
    if table.rules.timer:
        scene.timing = {**scene.timing, "time-left": table.rules.timer * 1000 - memo.timer_used}
    return scene


def _ready(setup: Setup, attempt: Attempt, memo: RoundMemo) -> Scene:
    if setup.match == Scoring.SINGLE:
        prompt = _("Get rid of your cards before North does.")
    elif setup.match == Scoring.FULL:
        prompt = _("Round %d. The first with no cards at all wins.") % memo.number
    else:
        facts = {"number": memo.number, "total": setup.total}
        prompt = _("Round %(number)d. The first to %(total)d wins.") % facts
    if setup.pace == Pace.WAIT:
        about = _("No clock. North plays only when you cannot, or when you say so.")
    else:
        about = _("North takes about %s seconds a card.") % seconds_text(memo.pace)
        if memo.pace >= LOCKS_FROM:
            about += " " + _("A wrong try locks your hand for a second.")
    change = Button("setup", _("Change game"), url=f"{reverse('setup')}?{setup.query}")
    buttons = [
        *([] if attempt.assignment else [change]),
        *([Button("new-match", _("Reset"))] if memo.number > 1 else []),
        Button("start", _("Start"), primary=True),
    ]
    return Scene(prompt, "ready", "look", Notice(about), buttons=buttons)


def _playing(setup: Setup, attempt: Attempt, memo: RoundMemo) -> Scene:
    table, waits = attempt.table, setup.pace == Pace.WAIT
    yours, north_can_act = actions(table, YOU), bool(actions(table, NORTH))
    buttons = [] if waits else [Button("pause", _("Pause"))]
    scene = Scene(_("Play any card that fits!"), buttons=buttons, notice=_setback(attempt))
    if not yours and not north_can_act:
        scene.prompt, scene.glow = _("You are both stuck. Flip!"), ["side"]
        buttons.append(Button("flip", _("Flip"), primary=True))
    elif waits and north_can_act:
        scene.prompt = scene.prompt if yours else _("Nothing fits. Watch North.")
        buttons.append(Button("invite", _("Let North go")))
    elif yours and not north_can_act and isinstance(yours[0], Draw | Fill):
        is_draw = isinstance(yours[0], Draw)
        scene.prompt = _("Draw a card.") if is_draw else _("Move a card into the space.")
    if setup.glow and yours:
        scene.glow = ["draw" if isinstance(move, Draw) else move.card for move in yours]
    if setup.one_tap:
        options = plays(table, YOU)
        piles = Counter(play.card for play in options)
        scene.one_tap = {play.card: play.pile for play in options if piles[play.card] == 1}
    timing = {"due": North(attempt, memo, waits=waits).next_due, "locked-until": memo.locked_until}
    scene.timing = {name: moment for name, moment in timing.items() if moment}
    return scene


def _setback(attempt: Attempt) -> Notice | None:
    """It stays up through a couple of North's moves, until the learner's next."""
    for event in attempt.latest(3):
        if event.kind is not Kind.MOVE:
            return setback(event, attempt.table.rules)
        if not event.text.startswith("north"):
            break
    return None


def _over(activity: Activity, setup: Setup, attempt: Attempt, ended: Outcome) -> Scene:
    memo, winner = attempt.memo_as(RoundMemo), ended.winner
    title = {YOU: _("You win!"), NORTH: _("North wins"), None: _("A draw")}[winner]
    went_out = winner is YOU and ended.ending is Ending.OUT
    prompt = {
        YOU: _("You won the round."),
        NORTH: _("North won the round."),
        None: _("Nobody won the round."),
    }[winner]
    if memo.match_over and setup.match != Scoring.SINGLE:
        you_lead = (memo.score[YOU] > memo.score[NORTH]) != (setup.match == Scoring.FULL)
        prompt = _("You won the match!") if you_lead else _("North won the match.")
    banner = Banner(
        _("Speed!") if went_out else title, (_why(attempt.table, ended),), cheer=went_out
    )
    onward = _("Rematch") if memo.match_over else _("Next round")
    again = activity.link(attempt.assignment, after=attempt.id.hex)
    buttons = [
        Button("review", _("Review"), url=reverse("review", args=[attempt.id])),
        activity.next_button(attempt, onward, again)
        if memo.match_over
        else Button("next", onward, primary=True, url=again),
    ]
    notice = _adapted(memo) if setup.pace == Pace.ADAPTIVE else None
    return Scene(prompt, "over", "look", notice, banner, buttons)


def _why(table: Table, ended: Outcome) -> str:
    if ended.ending is Ending.TIME:
        played = {"you": table.you.played, "north": table.north.played}
        return _("Time! You played %(you)d, North %(north)d.") % played
    left = {"you": table.cards_left(YOU), "north": table.cards_left(NORTH)}
    if ended.ending is not Ending.OUT:
        return _("Stuck for good. You have %(you)d left, North %(north)d.") % left
    if ended.winner is YOU:
        count = left["north"]
        return ngettext("North had %d card left.", "North had %d cards left.", count) % count
    return ngettext("You had %d card left.", "You had %d cards left.", left["you"]) % left["you"]


def _adapted(memo: RoundMemo) -> Notice:
    coming = memo.pace if memo.next_pace is None else memo.next_pace
    if seconds_text(coming) == seconds_text(memo.pace):
        text = _("North stays at about %s seconds a card.")
    elif coming > memo.pace:
        text = _("North will speed up to about %s seconds a card.")
    else:
        text = _("North will slow down to about %s seconds a card.")
    return Notice(text % seconds_text(coming))
