"""A format's one-move example, played on the puzzle's own board before its first move."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from puzzles.formats import format_of
from puzzles.position.positions import Position
from puzzles.position.themes import Theme, crux_of
from puzzles.source import KIND
from speedsite.attempts.contract.actions import Verb
from speedsite.attempts.contract.scene import Button, Mode, Notice, Scene
from speedsite.attempts.models import Participant, Standing
from speedsite.board.words import setback


def has_room_for_example(position: Position) -> bool:
    """The table keeps the size of the puzzle's own deal."""
    example = format_of(position).example.position
    return len(example.piles) == len(position.piles) and len(example.hand) <= len(position.hand)


def tags_of(position: Position) -> str:
    """Kept with a first try: its theme, then its format if that has another name."""
    crux = crux_of(position)
    return _tags(crux and crux.theme, format_of(position).slug)


def has_met_format(participant: Participant, position: Position) -> bool:
    tags = {_tags(theme, format_of(position).slug) for theme in (None, *Theme)}
    return Standing.objects.of(participant.learner_id, KIND).filter(tags__in=tags).exists()


def _tags(theme: Theme | None, slug: str) -> str:
    return " ".join(dict.fromkeys(filter(None, (theme, slug))))


def example_scene(position: Position, participant: Participant) -> Scene:
    kind, table = format_of(position), participant.attempt.table
    example, go_on = kind.example.position, Button(Verb.START, _("Start the puzzle"), primary=True)
    scene = Scene(str(kind.example.ask), mode=Mode.LOOK, buttons=[go_on])
    if table == example.table:
        told = Notice(_("This is an example. It takes one move, and costs no stars."))
        scene.notice = (
            setback(participant.attempt.last_event, participant.seat, table.rules) or told
        )
        scene.mode = Mode.LOOK if example.choices else Mode.PLAY
        scene.buttons = [Button(Verb.START, pgettext("button", "Skip"))]
    elif example.is_on_course(table):
        scene.notice = Notice(str(kind.example.lesson), "good")
    else:
        scene.notice = Notice(_("That does not work here. Try the example again."), "bad")
        again = Button(Verb.EXAMPLE, _("Try again"), primary=True)
        scene.buttons = [Button(Verb.START, pgettext("button", "Skip")), again]
    return scene
