"""Finishing the changes that were too big for the request that asked for them."""

import logging
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import Error, connection, transaction

from speedsite.attempts.models import Leftover
from speedsite.attempts.upkeep import batches
from speedsite.learners.models import Learner

logger = logging.getLogger(__name__)

RETRY_WAITS_SECONDS = (2, 10, 60, 0)
_one_at_a_time = threading.Lock()


def put_off(leftovers: Iterable[Leftover]) -> None:
    """They are stored with the change itself, so `expire` finishes any that a stop cuts short."""
    Leftover.objects.bulk_create(leftovers)
    thread = threading.Thread(target=_finish_in_background, name="leftovers", daemon=True)
    transaction.on_commit(thread.start)


def finish_all() -> None:
    with _one_at_a_time:
        while Leftover.objects.exists():
            with taking_turns():
                do_a_batch()


@contextmanager
def taking_turns() -> Iterator[None]:
    """A transaction, and then as long again for everyone else."""
    started = time.monotonic()
    with transaction.atomic():
        yield
    time.sleep(time.monotonic() - started)


def do_a_batch() -> None:
    job = Leftover.objects.order_by("id").first()
    if job is None or not _claim(job):
        return
    if job.learner_id is None:
        if batches.unlink_some([job.link_code]):
            job.delete()
    elif job.heir_id is None or batches.hand_over_some(job.learner_id, job.heir_id):
        # The job goes with its learner's row.
        batches.delete_some([job.learner_id])


def _claim(job: Leftover) -> bool:
    """Locks the learners first, as a move or a merge does. False if the job has since changed."""
    learners = Learner.with_retired.filter(id__in=[job.learner_id, job.heir_id]).order_by("id")
    list(learners.select_for_update().values("id"))
    return Leftover.objects.select_for_update().filter(id=job.pk, heir=job.heir_id).exists()


def _finish_in_background() -> None:
    for wait in RETRY_WAITS_SECONDS:
        try:
            finish_all()
            return
        except Error as error:
            logger.error("The database interrupted a deletion or merge: %s", error)
        finally:
            connection.close()
        time.sleep(wait)
