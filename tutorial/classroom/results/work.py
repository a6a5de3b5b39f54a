"""A class's standings at one link, read once for the grid and for who needs help."""

from typing import NamedTuple

from django.db.models import Q, TextField
from django.db.models.functions import Cast

from speedsite.attempts.contract.activity import KINDS
from speedsite.attempts.keys import Topic
from speedsite.web import sql
from tutorial.classroom.models import Link, Pupil
from tutorial.classroom.results import class_play
from tutorial.games.state import IN_CLASS

STUCK_AT, STUCK_IN_A_GAME_AT = 3, 8
"""Wrong tries, retries and hints. In a hurry, and over twenty cards, everyone makes a few."""

_WORK = """
    SELECT pupil.number, kind, subject, CAST(changed_at AS TEXT), CAST(done_at AS TEXT),
        CAST(begun_at AS TEXT), shared, trouble, mistake_names, latest_id,
        helped_outside_at IS NOT NULL AND helped_outside_at >= %s
    FROM attempts_standing standing
    JOIN classroom_pupil pupil ON pupil.learner_id = standing.learner_id
    WHERE link_code = %s AND classroom_id = %s
"""


class Work(NamedTuple):
    """One pupil at one topic. Times are text, in UTC, since reading thousands of them is slow."""

    pupil: int
    """Their number."""
    kind: str
    subject: str
    changed: str
    done: str | None
    begun: str
    shared: bool
    trouble: int
    mistake_names: str
    latest_seat: int
    helped_outside: bool = False
    """Whether they had trouble with it outside the link, between its making and their finish."""

    @property
    def topic(self) -> Topic:
        return Topic(self.kind, self.subject)

    @property
    def had_trouble(self) -> bool:
        return bool(self.trouble or self.helped_outside)

    @property
    def is_stuck(self) -> bool:
        return not self.done and is_too_much(self.trouble, self.kind)


def is_too_much(trouble: int, kind: str) -> bool:
    return trouble >= (STUCK_AT if KINDS[kind].has_standing else STUCK_IN_A_GAME_AT)


def work_in(link: Link, only: Pupil | None = None) -> list[Work]:
    query, params = (f"{_WORK} AND pupil.id = %s", [only.id]) if only else (_WORK, [])
    rows = sql.fetch(query, link.made_at, link.code, link.classroom_id, *params)
    return [Work(*row) for row in rows] + _in_class_play(link, only)


def _in_class_play(link: Link, only: Pupil | None) -> list[Work]:
    """One for each game or run."""
    seats = class_play.seats(link).filter(Q(learner=only.learner_id) if only else Q())
    rows = seats.values_list(
        "learner__pupil__number",
        "kind",
        *(Cast(time, TextField()) for time in ("changed_at", "completed_at", "begun_at")),
        *("shared", "mistake_names", "id"),
    )
    return [
        Work(number, kind, IN_CLASS, changed, done, begun, shared, len(names.split()), names, seat)
        for number, kind, changed, done, begun, shared, names, seat in rows
    ]
