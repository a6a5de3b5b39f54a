"""The longest that each big job keeps SQLite's write lock from everyone else."""

import gc
import os
import sqlite3
from contextlib import closing
from itertools import chain
from time import perf_counter
from unittest.mock import patch
from uuid import UUID

from django.core.management import call_command
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper

from speedsite.attempts.models import Attempt, Participant
from speedsite.attempts.upkeep.leftovers import finish_all
from speedsite.learners.models import Learner
from speedsite.sqlite.lock import FileLock
from tests.bench.report import percentile, table, time_ms
from tests.bench.sites import copy_attempts, numbers
from tests.support.history import veteran
from tests.support.player import Player
from tests.support.rounds import play_out
from tests.support.school import Teacher
from tutorial.classroom import register
from tutorial.classroom.expiry import expire
from tutorial.classroom.models import Pupil

GOAL_MS = 100


def measure(name, job, *args):
    turns, commits, taken = [], [0], []
    acquire, release = FileLock.acquire, FileLock.release
    commit = BaseDatabaseWrapper._commit

    def timed_acquire(lock, timeout):
        acquire(lock, timeout)
        taken.append(perf_counter())

    def timed_commit(database):
        commits.append(time_ms(commit, database))

    def timed_release(lock):
        ms = (perf_counter() - taken.pop()) * 1000
        turns.append((ms, ms - sum(commits)))
        commits.clear()
        release(lock)

    gc.collect()  # The set-up's rubbish is not the job's.
    gc.freeze()  # As a worker and the command do.
    os.sync()  # Nor are its writes.
    with (
        patch.multiple(FileLock, acquire=timed_acquire, release=timed_release),
        patch.object(BaseDatabaseWrapper, "_commit", timed_commit),
    ):
        total = time_ms(job, *args) + time_ms(finish_all)
    whole, work = zip(*turns, strict=True)
    over = f"{sum(ms > GOAL_MS for ms in whole)} of {len(whole)}"
    spread = (percentile(whole, 0.5), percentile(whole, 0.99), max(whole))
    return name, total / 1000, *spread, max(work), over


def copy_work(seats, learners, link_code=""):
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as database:
        database.execute("PRAGMA cache_size=-1000000")
        copy_attempts(database, seats, learners, link_code)
        database.commit()
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def full_class():
    model = UUID(veteran(days=1, puzzles=1000, rounds=200).learner_id).hex
    seats = (
        f"SELECT id FROM attempts_participant WHERE learner_id = '{model}' ORDER BY id LIMIT 1200"
    )
    teacher = Teacher()
    teacher.add_pupils(200)
    pupils = f"classroom_pupil WHERE classroom_id = '{teacher.classroom.id.hex}'"
    copy_work(seats, f"SELECT learner_id AS id FROM {pupils}", teacher.link.code)
    assert Participant.objects.filter(link_code=teacher.link.code).count() == 240_000
    return teacher


def class_deletion():
    classroom = full_class().classroom
    before = Attempt.objects.count()
    yield measure("Delete a class with 240,000 attempts", register.delete_class, classroom)
    assert Attempt.objects.count() == before - 240_000


def link_deletion():
    yield measure("Delete a link with 240,000 attempts", register.delete_link, full_class().link)
    assert not Participant.objects.exclude(link_code="").exists()


def merges():
    classroom = Teacher().classroom
    register.enrol(classroom, [UUID(veteran(365, 2000, 1000).learner_id) for _ in range(2)])
    one, other = Pupil.objects.filter(classroom=classroom)
    yield measure("New card for a pupil with 4,200 attempts", register.reissue, one)
    yield measure("Merge two such pupils", register.merge, one, other)
    yield measure("Remove the merged pupil", register.remove, other)


def expiries():
    round_ = play_out(Player("/embed/practice/?pace=wait")).participant
    for count in (25_000, 100_000):
        copy_work(str(round_.id), f"SELECT NULL AS id FROM ({numbers(count)})")
        Participant.objects.filter(learner=None, id__gt=round_.id).update(
            begun_at="2020-01-01T00:00Z"
        )
        yield measure(f"Expire {count:,} embedded rounds", expire)
        assert Participant.objects.filter(learner=None).count() == 1

    model = UUID(veteran(days=1, puzzles=0, rounds=0).learner_id).hex
    staying = Learner.objects.count()
    Learner.objects.bulk_create(Learner(last_used="2020-01-01T00:00Z") for _ in range(5000))
    idle = "SELECT id FROM learners_learner WHERE last_used < '2021'"
    copy_work(f"SELECT id FROM attempts_participant WHERE learner_id = '{model}' LIMIT 10", idle)
    yield measure("Expire 5,000 learners with ten attempts each", expire)
    assert Learner.with_retired.count() == staying


def run():
    call_command("migrate", verbosity=0)
    holds = ("Median turn, ms", "p99", "Longest", "Longest, less its commit", "Over the goal")
    jobs = chain(expiries(), merges(), class_deletion(), link_deletion())
    table(("Job", "Seconds", *holds), jobs)
