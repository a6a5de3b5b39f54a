"""What the board shows of a puzzle, in mid-try and at its end."""

from django.urls import reverse
from django.utils.translation import gettext as _

from puzzles.positions import Position
from puzzles.source import Source
from puzzles.themes import Theme
from puzzles.worth import worth_to
from speedsite.attempts.actions import Verb
from speedsite.attempts.events import Relaid, Why
from speedsite.attempts.hints import Hint, hint_button, hint_stage
from speedsite.attempts.models import Attempt, Holder, Result
from speedsite.attempts.scene import Banner, Button, Link, Mode, Notice, Phase, Scene
from speedsite.attempts.stars import MOST_STARS
from speedsite.attempts.viewer import Viewer
from speedsite.attempts.zones import Place, Zone
from speedsite.board.words import card_name, pair, play_words, setback
from speedsite.rules.legal import plays
from speedsite.rules.table import Table


def task(position: Position) -> str:
    if position.shut_out:
        return _("Shut North out: end your chain so that neither of you can play.")
    return _("Find the longest chain: %d in a row.") % position.solution.best


def count(position: Position, length: int) -> str:
    if position.shut_out:
        return _("%d played") % length
    return _("%(length)d of %(best)d") % {"length": length, "best": position.solution.best}


def scene_of(position: Position, source: Source, attempt: Attempt, viewer: Viewer) -> Scene:
    holder, table = attempt.seats[viewer.seat], attempt.table
    if holder.result:
        return _ending(position, source, holder, viewer)
    length, worth = table.players[viewer.seat].played, worth_to(holder)
    stages, cost = hints(position, table), worth.cost_of_help
    scene = Scene(task(position), notice=_so_far(position, length))
    buttons = [hint_button(attempt, len(stages), worth)]
    if stage := hint_stage(attempt):
        words, scene.glow = stages[min(stage, len(stages)) - 1]
        scene.notice = Notice(words)
        if not position.is_on_course(table):
            buttons = [Button(Verb.REWIND, _("Rewind"), primary=True, cost=cost)]
    if length:
        buttons.append(Button(Verb.RESTART, _("Restart"), cost=cost))
        buttons.append(Button(Verb.UNDO, _("Undo"), cost=0 if follows(attempt, Why.UNDO) else cost))
    scene.buttons = buttons
    if notice := setback(attempt.last_event, viewer.seat, table.rules):
        # A face-up draw pile lies where the wheel would go.
        scene.notice = notice._replace(wheel=None) if position.draw else notice
    elif follows(attempt, Why.REWIND):
        scene.notice = Notice(_("It was lost here. Try a different play."))
    return scene


def follows(attempt: Attempt, why: Why) -> bool:
    last = attempt.last_event
    return isinstance(last, Relaid) and last.why is why


def hints(position: Position, table: Table) -> list[Hint]:
    if not position.is_on_course(table):
        return [Hint(_("It cannot be solved from here. Rewind to where it was lost."))]
    play = position.solver.best_plays(table)[0]
    place = Place(Zone.CENTRE, play.pile)
    return [
        Hint(_("Use the pile with the %s.") % card_name(table.tops[play.pile]), [place]),
        Hint(_("Use your %s.") % card_name(play.card), [play.card]),
        Hint(play_words(table, play), [place, play.card]),
    ]


def _so_far(position: Position, length: int) -> Notice:
    if length:
        return Notice(_("So far: %s.") % count(position, length))
    if position.draw:
        return Notice(_("Time stands still. Each play draws the next card into your hand."))
    return Notice(_("Time stands still. Play one higher or one lower, on either pile."))


def _ending(position: Position, source: Source, holder: Holder, viewer: Viewer) -> Scene:
    table = holder.attempt.table
    scene = Scene(task(position), Phase.OVER, Mode.LOOK)
    played = count(position, table.players[holder.seat].played)
    slow_motion = viewer.address(reverse("puzzle-replay", args=[holder.attempt_id]))
    replay = Link("replay", _("Replay"), slow_motion)
    onward = viewer.onward(holder.topic, *source.onward(holder))
    if holder.result == Result.WON:
        why = _("Hints, retries and seeing the answer cost stars.")
        scene.banner = Banner(_("Solved!"), (why,) * (holder.stars < MOST_STARS), holder.stars)
        about = " · ".join(str(Theme(name).label) for name in holder.tags.split())
        scene.notice = Notice(f"{played}. {about}".strip(), "good")
        scene.buttons = [*source.links_when_solved(holder), replay, onward]
        return scene
    text = _("%s. A longer chain is there.") % played
    for play in plays(table, holder.seat.other)[:1]:
        facts = pair(play.card, table.tops[play.pile])
        text = _("Not shut out: North's %(card)s fits on the %(top)s.") % facts
    scene.notice, cost = Notice(text, "bad"), worth_to(holder).cost_of_help
    scene.buttons = [
        Button(Verb.RESTART, _("Retry"), primary=True, cost=cost),
        Button(Verb.REWIND, _("Rewind"), cost=cost),
        replay,
        onward._replace(label=_("Skip"), primary=False),
    ]
    return scene
