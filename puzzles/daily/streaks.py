"""Days in a row with a daily solved in time, by whatever way the learner came to it."""

from collections import defaultdict
from datetime import date, timedelta
from uuid import UUID

from django.db.models import F, QuerySet
from django.utils import timezone

from puzzles.daily.dates import FIRST_DAY, GRACE, end_of
from puzzles.models import Daily, SolvedDay
from speedsite.attempts.models import Participant
from speedsite.attempts.seats.standings import standing_of

LONG_FLIGHT_HOURS = 8
"""A clock put forward this far between two solves may have swallowed the date between them."""


def streak_of(learner: UUID | None) -> int:
    """Today can still be saved, so a streak that reached yesterday stands."""
    today = SolvedDay(day=timezone.localdate(), hours_east=_hours_east())
    last = _in_time(learner).filter(day__lte=today.day).last() if learner else None
    return last.streak if last and (last.day == today.day or _follows(today, last)) else 0


def best_streak_of(learner: UUID | None) -> int:
    days = SolvedDay.objects.filter(learner=learner)
    return days.order_by("-streak").values_list("streak", flat=True).first() or 0


def count_solve(learner: UUID, participant: Participant) -> None:
    for day in Daily.objects.filter(position=participant.subject).values_list("date", flat=True):
        opened = min(participant.attempt.started_at, standing_of(participant).begun_at)
        in_time = opened < end_of(day) and timezone.now() < end_of(day) + GRACE
        _add(learner, SolvedDay(day=day, in_time=in_time, hours_east=_hours_east()))
        _recount(learner, day)


def hand_over_days(old: UUID, new: UUID) -> None:
    """Of a date that both have solved, the solve in time is kept."""
    days = SolvedDay.objects
    days.filter(learner=new, in_time=False, day__in=_in_time(old).values("day")).delete()
    held = days.filter(learner=new).values("day")
    days.filter(learner=old).exclude(day__in=held).update(learner=new)
    _recount(new, FIRST_DAY)


def _add(learner: UUID, solved: SolvedDay) -> None:
    facts = {"in_time": solved.in_time, "hours_east": solved.hours_east}
    row, _is_new = SolvedDay.objects.get_or_create(facts, learner_id=learner, day=solved.day)
    if solved.in_time and not row.in_time:
        SolvedDay.objects.filter(id=row.id).update(**facts)


def _recount(learner: UUID, since: date) -> None:
    """Later days too, because tomorrow's puzzle can be solved before today's."""
    earlier = _in_time(learner).filter(day__lt=since).last()
    risen = defaultdict(list)
    for solved in _in_time(learner).filter(day__gte=since):
        streak = earlier.streak + 1 if earlier and _follows(solved, earlier) else 1
        if streak != solved.streak:
            risen[streak - solved.streak].append(solved.id)
            solved.streak = streak
        earlier = solved
    # A run of days rises together, so years of them take a few writes.
    for rise, ids in risen.items():
        SolvedDay.objects.filter(id__in=ids).update(streak=F("streak") + rise)


def _follows(later: SolvedDay, earlier: SolvedDay) -> bool:
    flew = (
        later.hours_east is not None
        and earlier.hours_east is not None
        and later.hours_east - earlier.hours_east >= LONG_FLIGHT_HOURS
    )
    return (later.day - earlier.day).days <= (2 if flew else 1)


def _in_time(learner: UUID) -> QuerySet[SolvedDay]:
    return SolvedDay.objects.filter(learner=learner, in_time=True).order_by("day")


def _hours_east() -> int:
    return (timezone.localtime().utcoffset() or timedelta()) // timedelta(hours=1)
