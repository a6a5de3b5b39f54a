"""One pass over the old attempts, holding a learner's history and a batch at a time."""

import json
from collections.abc import Iterator
from itertools import groupby

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from speedsite.attempts.migrations._release_0_1 import logs, puzzles, rounds, standings
from speedsite.attempts.migrations._release_0_1.rows import Old, Row, Seat, Writer
from speedsite.attempts.migrations._release_0_1.tries import first_try

BATCH = 2000
CACHE_KILOBYTES = 256_000
_KINDS = {
    "lesson": "step",
    "daily": "puzzle",
    "training": "puzzle",
    "position": "puzzle",
    "practice": "round",
}


def move_attempts(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    connection = editor.connection
    if connection.vendor == "sqlite":
        # Ids are random, so their indexes must fit in the cache. It lasts for this connection.
        editor.execute(f"PRAGMA cache_size=-{CACHE_KILOBYTES}")
    dailies = puzzles.Dailies(apps.get_model("puzzles", "Daily").objects.using(connection.alias))
    writer, moved, written = Writer(connection), 0, 0
    # An embed's attempts have no learner, so each stands alone.
    for _owner, olds in groupby(_read(connection), lambda old: old.learner_id or old.id):
        seats = [_seat(old, holder_id) for holder_id, old in enumerate(olds, moved + 1)]
        _convert(seats, dailies, writer)
        moved += len(seats)
        if moved - written >= BATCH:
            writer.flush()
            written = moved
    writer.flush()
    holder = apps.get_model("attempts", "Holder")
    for statement in connection.ops.sequence_reset_sql(no_style(), [holder]):
        editor.execute(statement)


def _read(connection: BaseDatabaseWrapper) -> Iterator[Old]:
    with connection.chunked_cursor() as cursor:
        cursor.execute(
            f"SELECT {', '.join(Old._fields)} FROM attempts_oldattempt "
            "ORDER BY learner_id, started_at, id"
        )
        while batch := cursor.fetchmany(BATCH):
            yield from (Old(json.loads(memo), *rest) for memo, *rest in batch)


def _convert(seats: list[Seat], dailies: puzzles.Dailies, writer: Writer) -> None:
    def of_kind(kind: str) -> list[Seat]:
        return [seat for seat in seats if seat.attempt["kind"] == kind]

    for step in of_kind("step"):
        mistakes = len(step.old.slips.split())
        ending = first_try(step, hinted=step.old.hints > 0, clean=not mistakes)
        step.holder.update(ending, retries=mistakes)
    puzzles.convert(of_kind("puzzle"), dailies, writer)
    rounds.convert(of_kind("round"), writer)
    for _old, attempt, holder in seats:
        holder["subject"] = attempt["subject"]
        writer.add("attempts_attempt", attempt | {"state": json.dumps(attempt["state"])})
        writer.add("attempts_holder", holder)
    if seats[0].old.learner_id:
        for standing in standings.decide([one.holder for one in seats]):
            writer.add("attempts_standing", standing)


def _seat(old: Old, holder_id: int) -> Seat:
    """What every kind has in common. Each then changes what differs for it."""
    prefix, _colon, subject = old.activity.partition(":")
    kind = _KINDS[prefix]
    attempt: Row = {
        "id": old.id,
        "kind": kind,
        "subject": subject,
        "source": "",
        "version": old.version,
        "bot_seat": None,
        "started_at": old.started_at,
        "finished_at": old.finished_at,
        "clock": old.clock,
        "revision": old.revision,
        "state": {},
        "dealt": old.dealt,
        "snapshot": old.snapshot,
        "action_ids": old.action_ids,
        "log": logs.convert(old),
    }
    holder = {
        "id": holder_id,
        "attempt_id": old.id,
        "seat_number": 0,
        "learner_id": old.learner_id,
        "kind": kind,
        "subject": subject,
        "assignment": old.assignment,
        "begun_at": old.started_at,
        "changed_at": old.finished_at or old.started_at,
        "completed_at": old.finished_at if old.result == "won" else None,
        "result": old.result,
        "stars": old.stars,
        "hints": old.hints,
        "retries": 0,
        "saw_answer": False,
        "mistake_names": old.slips,
        "first_try": "",
        "first_try_at": None,
        "first_score": 0,
        "tags": "",
    }
    return Seat(old, attempt, holder)
