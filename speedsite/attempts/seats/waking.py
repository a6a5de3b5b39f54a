"""Between two devices, each seat's page waits for a revision of its own."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from speedsite.attempts.contract.activity import Activity
from speedsite.attempts.log.events import mover
from speedsite.attempts.models import NEWS_FIELDS, Attempt
from speedsite.rules.table import SEATS, Seat
from speedsite.web.server import news
from speedsite.web.sql import numbers_by_id

_KINDS = {seat: f"seat{seat:d}" for seat in SEATS}

SOURCES = {
    kind: news.Source(partial(numbers_by_id, Attempt, NEWS_FIELDS[seat]))
    for seat, kind in _KINDS.items()
}


def mark_of(attempt: Attempt, seat: Seat) -> news.Mark:
    return news.Mark(_KINDS[seat], attempt.id.hex, getattr(attempt, NEWS_FIELDS[seat]) or 0)


def who_must_hear(
    activity: Activity[Any], attempt: Attempt, actor: Seat, was: Mapping[str, Any]
) -> Sequence[Seat]:
    """Not the player who has just moved, and nobody of a mere heartbeat.

    `was` has the old value of each field that the action changed.
    """
    if "log" in was and (last := attempt.last_event) and mover(last) is actor:
        return [actor.other]
    if was.keys() - {"clock", "state"}:
        return SEATS
    old, new = activity.state_type.load(was["state"]), activity.state_of(attempt)
    return SEATS if old.gist() != new.gist() else ()


def note_news(attempt: Attempt, seat: Seat) -> None:
    setattr(attempt, NEWS_FIELDS[seat], attempt.revision)


def shown_by_now(attempt: Attempt, seat: Seat, since: int) -> int:
    """A page goes on waiting through its own moves, and their answers show it more of the log."""
    if seat is not attempt.bot:
        for age, event in enumerate(attempt.latest(max(attempt.length - since, 0))):
            if mover(event) is seat:
                return attempt.length - age
    return since
