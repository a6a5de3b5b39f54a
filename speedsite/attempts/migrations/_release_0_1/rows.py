"""The rows that are read and written. Ids and times go back as the database gave them."""

from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.backends.base.base import BaseDatabaseWrapper

Id = UUID | str
Row = dict[str, Any]

# Each comes after those that it refers to.
_TABLES = (
    *("attempts_attempt", "attempts_holder", "attempts_standing"),
    *("puzzles_solvedday", "puzzles_trained", "games_match", "games_played", "games_pacerecord"),
)


class Old(NamedTuple):
    memo: dict[str, Any]
    id: Id
    learner_id: Id | None
    activity: str
    version: str
    assignment: str
    started_at: datetime
    finished_at: datetime | None
    result: str
    stars: int
    hints: int
    slips: str
    clock: int
    revision: int
    dealt: str
    snapshot: str
    action_ids: str
    log: str


class Seat(NamedTuple):
    """An old attempt, with the rows that it is becoming."""

    old: Old
    attempt: Row
    holder: Row


class Writer:
    """Inserts in batches, without model instances, which would take most of the time."""

    def __init__(self, connection: BaseDatabaseWrapper) -> None:
        self._connection = connection
        self._waiting: dict[str, list[Row]] = {table: [] for table in _TABLES}

    def add(self, table: str, row: Row) -> None:
        """All of a table's rows must name the same columns in the same order."""
        self._waiting[table].append(row)

    def flush(self) -> None:
        with self._connection.cursor() as cursor:
            for table, rows in self._waiting.items():
                if not rows:
                    continue
                names = ", ".join(map(self._connection.ops.quote_name, rows[0]))
                gaps = ", ".join(["%s"] * len(rows[0]))
                values = [tuple(row.values()) for row in rows]
                cursor.executemany(f"INSERT INTO {table} ({names}) VALUES ({gaps})", values)
                rows.clear()
