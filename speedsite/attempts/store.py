"""Find, start and save attempts, so that each action counts exactly once."""

import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from uuid import UUID, uuid4

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from speedsite.attempts.activity import Action, Activity
from speedsite.attempts.models import MOST_EVENTS, Attempt
from speedsite.attempts.tickets import Ticket
from speedsite.learners.models import Learner
from speedsite.rules.notation import write_table
from speedsite.web.refusals import RefusedError

CLOCK_SLACK_MS = 2000
LONGEST_CLOCK_MS = 7 * 24 * 3600 * 1000
_CHANGING = (
    *("finished_at", "result", "stars", "hints", "slips", "memo"),
    *("dealt", "snapshot", "log", "action_ids", "clock", "revision"),
)
MOST_REMEMBERED = 1500
_last_seen: OrderedDict[UUID, Attempt] = OrderedDict()


def open_attempt(
    activity: Activity,
    learner: UUID | None,
    assignment: str = "",
    *,
    wanted: UUID | None = None,
    after: UUID | None = None,
) -> tuple[Attempt, Ticket]:
    """The attempt to show: the one wanted, else the learner's open one, else a new one.

    A new one has no row until its first action. With `after`, that attempt is not resumed.
    """
    own = Attempt.objects.filter(
        learner=learner, activity=activity.key, version=activity.version, assignment=assignment
    )
    attempt = own.filter(id=wanted).first() if wanted else None
    previous = None
    if attempt is None:
        # Without a learner, only an attempt named in the address is known to be this visitor's.
        previous = (own if learner else own.filter(id__in=[after])).order_by("started_at").last()
        if previous and previous.id != after and activity.resumes(previous):
            attempt = previous
    if attempt and attempt.length >= MOST_EVENTS:
        attempt = previous = None
    ticket = Ticket(
        attempt.id if attempt else uuid4(),
        activity.key,
        activity.version,
        assignment,
        learner,
        previous.id if previous and not attempt else None,
        round(time.time(), 3),
    )
    return attempt or begin_attempt(activity, ticket, learner, previous), ticket


@contextmanager
def after_action(
    activity: Activity,
    ticket: Ticket,
    learner: UUID | None,
    action: Action,
    before_new_row: Callable[[], None],
) -> Iterator[Attempt]:
    """Apply the action and save it, then lend out the attempt to be drawn.

    Reading the row is a third of a move's cost, so the worker first tries the attempt as it last
    saw it. That copy is believed only if a save on top of it succeeds, which proves it current.
    """
    attempt = _last_seen.pop(ticket.attempt, None)
    if not (attempt and attempt.learner_id == learner and _saves(activity, attempt, action)):
        attempt = _act_on_stored(activity, ticket, learner, action, before_new_row)
    yield attempt
    attempt.fresh.clear()
    if attempt.revision and not attempt.result:
        _last_seen[attempt.id] = attempt
        if len(_last_seen) > MOST_REMEMBERED:
            _last_seen.popitem(last=False)


def _saves(activity: Activity, attempt: Attempt, action: Action) -> bool:
    revision = attempt.revision
    return act_and_save(activity, attempt, action) and attempt.revision > revision


def _act_on_stored(
    activity: Activity,
    ticket: Ticket,
    learner: UUID | None,
    action: Action,
    before_new_row: Callable[[], None],
) -> Attempt:
    """If another request saves first, the action is applied again after that one."""
    while True:
        attempt = _stored(ticket.attempt)
        if attempt is None:
            before_new_row()
            previous = _stored(ticket.previous) if ticket.previous else None
            attempt = begin_attempt(activity, ticket, learner, previous)
        elif attempt.learner_id != learner:
            raise someone_elses()
        if act_and_save(activity, attempt, action):
            return attempt


def act_and_save(activity: Activity, attempt: Attempt, action: Action) -> bool:
    """False if the stored attempt has changed since it was read; then nothing is saved."""
    if f" {action.id} " in f" {attempt.action_ids}":
        return True
    if attempt.length >= MOST_EVENTS:
        raise RefusedError(413, _("This try has grown too long. Reload to start a new one."))
    before = {name: getattr(attempt, name) for name in _CHANGING}
    # Activities replace the values in a memo, and never change one in place.
    before["memo"] = dict(attempt.memo)
    activity.act(attempt, action, _stamp(attempt, action))
    if not attempt.fresh and attempt.memo == before["memo"]:
        return True
    attempt.snapshot = write_table(attempt.table)
    if attempt.fresh:
        attempt.action_ids += f"{action.id} "
    attempt.revision += 1
    return _save(attempt, before)


def someone_elses() -> RefusedError:
    return RefusedError(409, _("Someone else is using this device now. Reload to carry on."))


def _stored(attempt_id: UUID) -> Attempt | None:
    return next(iter(Attempt.objects.filter(id=attempt_id)), None)


def begin_attempt(
    activity: Activity, ticket: Ticket, learner: UUID | None, previous: Attempt | None
) -> Attempt:
    attempt = Attempt(
        id=ticket.attempt,
        learner_id=learner,
        activity=activity.key,
        version=activity.version,
        assignment=ticket.assignment,
        started_at=ticket.issued_at,
    )
    activity.begin(attempt, previous)
    return attempt


def _stamp(attempt: Attempt, action: Action) -> int:
    """The page's stamp, kept in order and within the time that has really passed."""
    elapsed = int((time.time() - attempt.started_at.timestamp()) * 1000)
    return max(attempt.clock, min(action.at, elapsed + CLOCK_SLACK_MS, LONGEST_CLOCK_MS))


def _save(attempt: Attempt, before: dict[str, object]) -> bool:
    if attempt.revision > 1:
        changed = {
            name: value for name in _CHANGING if (value := getattr(attempt, name)) != before[name]
        }
        unchanged_row = Attempt.objects.filter(id=attempt.id, revision=attempt.revision - 1)
        return bool(unchanged_row.update(**changed))
    try:
        with transaction.atomic():
            if attempt.learner_id:
                Learner.touch(attempt.learner_id)
            attempt.save(force_insert=True)
    except IntegrityError:
        if _stored(attempt.id) is None:
            raise
        return False
    return True
