import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from tests.support.remote import remote
from tests.support.server import Server, environment, run_command


def learners(server):
    with closing(sqlite3.connect(server.database)) as database:
        return database.execute("SELECT count(*) FROM learners_learner").fetchone()[0]


@pytest.fixture
def stopped_site(tmp_path):
    """Has two learners, one of them last seen in 2020."""
    with Server(tmp_path, "--workers", "2") as server:
        for _learner in range(2):
            remote("/learn/the-cards/", server).play("8H", 0)
    with closing(sqlite3.connect(server.database)) as database, database:
        database.execute("UPDATE learners_learner SET last_used = '2020-01-01' WHERE rowid = 1")
    assert learners(server) == 2
    return server


def test_the_command_deletes_only_what_has_expired(stopped_site):
    assert run_command(stopped_site.data_dir, "expire").returncode == 0
    assert learners(stopped_site) == 1


def test_a_running_site_deletes_it_unasked(stopped_site):
    with stopped_site as server:
        for _try in range(600):
            if learners(server) < 2:
                break
            time.sleep(0.1)
        assert learners(server) == 1


def test_importing_the_application_starts_no_thread(tmp_path):
    code = "import threading, speedsite.wsgi; print(threading.active_count())"
    assert (
        subprocess.check_output([sys.executable, "-c", code], env=environment(tmp_path)) == b"1\n"
    )


DIES_IN_MID_DELETION = """
import os
from django.db import transaction
from speedsite.attempts.upkeep import batches, owners
from speedsite.learners.models import Learner

batches.MOST_SEATS = 1
with transaction.atomic():
    transaction.on_commit(lambda: os._exit(9))
    owners.delete_learners(Learner.objects.all())
"""


def test_a_deletion_that_a_crash_cut_short_is_finished(stopped_site):
    crash = run_command(stopped_site.data_dir, "shell", "-c", DIES_IN_MID_DELETION)
    assert crash.returncode == 9 and learners(stopped_site) == 2
    assert run_command(stopped_site.data_dir, "expire").returncode == 0
    assert learners(stopped_site) == 0
