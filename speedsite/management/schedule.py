"""The site's regular jobs, with no cron job to set up."""

import logging
import threading
import time
from datetime import timedelta

from django.core.management import call_command
from django.db import connection

logger = logging.getLogger(__name__)


def disconnect() -> None:
    """The leading process has work only now and then, so it keeps no connection in between."""
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()  # type: ignore[attr-defined]


def repeat_command(name: str, *, every: timedelta) -> None:
    """Now, and then again and again. It runs beside the workers, in the process that leads them."""

    def repeat() -> None:
        while True:
            try:
                call_command(name)
            except Exception:
                logger.exception("`%s` failed, and will be tried again", name)
            disconnect()
            time.sleep(every.total_seconds())

    threading.Thread(target=repeat, name=name, daemon=True).start()
