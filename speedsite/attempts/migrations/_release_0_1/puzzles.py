"""A learner's puzzles: their first tries, their solved days and their training."""

from collections import defaultdict
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db.models import QuerySet

from speedsite.attempts.migrations._release_0_1.rows import Old, Row, Seat, Writer
from speedsite.attempts.migrations._release_0_1.tries import first_try

DAY, GRACE = timedelta(days=1), timedelta(hours=1)
STEPS_A_RUNG, TOP_STEP = 3, 29


class Dailies:
    def __init__(self, rows: QuerySet[Any]) -> None:
        self.positions: dict[tuple[str, str], str] = {}
        self.days: dict[str, list[date]] = defaultdict(list)
        for day, level, position in rows.values_list("date", "level", "position"):
            self.positions[str(day), level] = position
            self.days[position].append(day)


def convert(seats: list[Seat], dailies: Dailies, writer: Writer) -> None:
    for seat in seats:
        memo = seat.old.memo
        subject, source = _key(seat.old, dailies)
        seat.attempt.update(subject=subject, source=source, state={"chain": memo["chain"]})
        seat.holder.update(
            # The old verdict stands, though it let a clean first try hold an undo.
            first_try(seat, hinted=memo["first_hints"] > 0, clean=memo["first_clean"]),
            first_score=memo["first_length"],
            tags=" ".join(memo["themes"]),
            retries=memo["retries"],
            saw_answer=memo["revealed"],
        )
    if seats and seats[0].old.learner_id:
        for row in _solved_days(seats, dailies):
            writer.add("puzzles_solvedday", row)
        for row in _trained(seats):
            writer.add("puzzles_trained", row)


def _key(old: Old, dailies: Dailies) -> tuple[str, str]:
    match old.activity.split(":"):
        case ["daily", day, level]:
            return dailies.positions[day, level], f"daily {day} {level}"
        case ["training", theme, rung, query]:
            return query, f"training {rung} {theme}".removesuffix(" ladder")
    return old.activity.removeprefix("position:"), ""


def _solved_days(seats: list[Seat], dailies: Dailies) -> list[Row]:
    in_time: dict[date, bool] = {}
    opened: dict[str, datetime] = {}
    for old, attempt, holder in seats:
        first_opened = opened.setdefault(attempt["subject"], old.started_at)
        solved_at = holder["completed_at"]
        for day in dailies.days.get(attempt["subject"], ()) if solved_at else ():
            if old.activity.startswith(f"daily:{day}:"):
                on_its_day = old.memo["on_its_day"]
            else:
                # Solved elsewhere, as from My misses. No time zone was kept, so it is UTC.
                end = datetime.combine(day, time(), old.started_at.tzinfo) + DAY
                on_its_day = first_opened < end and solved_at < end + GRACE
            in_time[day] = in_time.get(day, False) or on_its_day
    streaks: dict[date, int] = {}
    for day in sorted(in_time):
        streaks[day] = streaks.get(day - DAY, 0) + 1 if in_time[day] else 0
    learner = seats[0].old.learner_id
    return [
        {"learner_id": learner, "day": day, "in_time": in_time[day], "streak": streak}
        for day, streak in streaks.items()
    ]


def _trained(seats: list[Seat]) -> list[Row]:
    """A row for each position, though the old ladder counted one again in a second tab."""
    rows: dict[str, Row] = {}
    step, has_fallen = STEPS_A_RUNG, False
    for old, _attempt, holder in seats:
        if not old.activity.startswith("training:"):
            continue
        _training, theme, rung, position = old.activity.split(":")
        row = {
            "learner_id": old.learner_id,
            "theme": "" if theme == "ladder" else theme,
            "rung": int(rung),
            "position": position,
            "begun_at": old.started_at,
            "step": None,
            "has_fallen": False,
        }
        if theme == "ladder" and holder["first_try"]:
            if holder["first_try"] == "clean":
                step = min(step + (1 if has_fallen else STEPS_A_RUNG), TOP_STEP)
            else:
                step, has_fallen = max(step - STEPS_A_RUNG, 0), True
            row.update(step=step, has_fallen=has_fallen)
            rows.pop(position, None)
        rows.setdefault(position, row)
    return list(rows.values())
