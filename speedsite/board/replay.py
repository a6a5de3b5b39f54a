"""An attempt told again from its log, one frame for each thing that happened."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from speedsite.attempts.activity import Activity, load
from speedsite.attempts.events import Kind
from speedsite.attempts.mistakes import Mistake, mistake_behind
from speedsite.attempts.models import Attempt
from speedsite.attempts.scene import Notice, Scene
from speedsite.board.flights import flights
from speedsite.board.places import draw_table
from speedsite.board.render import draw_notice
from speedsite.board.words import describe, setback
from speedsite.learners.identity import owner_id
from speedsite.rules.moves import Move
from speedsite.rules.table import Table

Shown = TypeVar("Shown", bound=Activity)


class Frame(NamedTuple):
    table: Table
    notice: Notice
    move: Move | None = None
    slip: Mistake | None = None


def own_attempt(request: HttpRequest, attempt_id: UUID, kind: type[Shown]) -> tuple[Shown, Attempt]:
    """The visitor's attempt at this kind of activity. One that nobody owns is known by its id."""
    attempt = get_object_or_404(Attempt, id=attempt_id)
    activity = load(attempt.activity)
    if attempt.learner_id not in (None, owner_id(request)) or not isinstance(activity, kind):
        raise Http404
    return activity, attempt


def frames_of(activity: Activity, attempt: Attempt) -> list[Frame]:
    frames = [Frame(attempt.start, Notice(_("The table at the start.")))]
    resets = {
        "deal": _("Cards were dealt."),
        "undo": _("One move was taken back."),
        "restart": _("Started again."),
        "rewind": _("Back to where the chain was lost."),
    }
    for before, event, after in attempt.history():
        move = slip = None
        if event.kind is Kind.MOVE:
            notice: Notice | None = Notice(describe(before, event, after))
            move = event.move
        elif event.kind is Kind.RESET:
            notice = Notice(resets[event.text])
        elif event.kind is Kind.WRONG:
            notice = Notice(activity.wrong_answer(attempt, event), "bad")
            slip = Mistake(event.text)
        elif event.kind is Kind.HINT:
            notice = Notice(_("A hint was given."))
        else:
            notice = setback(event, before.rules)
            slip = mistake_behind(event.refusal, before) if event.kind is Kind.REFUSED else None
        if notice:
            frames.append(Frame(after, notice, move, slip))
    return frames


def replay_context(
    request: HttpRequest, frames: Sequence[Frame], seen: Callable[[Table], Table], first: int = 0
) -> dict[str, Any]:
    """Every frame goes in the page, so stepping needs no request. `?at=` picks the first shown."""
    drawn = [
        {
            "table": draw_table(seen(frame.table), Scene("", mode="look"), seen(frames[0].table)),
            "words": draw_notice(frame.notice),
            "flights": flights([(earlier.table, frame.table)], seen),
        }
        for earlier, frame in zip([frames[0], *frames], frames, strict=False)
    ]
    last = len(frames) - 1
    at = {str(index): index for index in range(len(frames))}.get(request.GET.get("at", ""), first)
    return {
        "frames": drawn,
        "shown": drawn[at],
        "at": at,
        "last": last,
        "earlier": max(at - 1, 0),
        "later": min(at + 1, last),
    }
