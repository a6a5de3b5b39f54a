"""The site's regular jobs, with no cron job to set up."""

import atexit
import subprocess
import sys
import threading
import time
from datetime import timedelta

FIRST_WAIT_SECONDS = 5


def repeat_command(name: str, *, every: timedelta) -> None:
    """Each run is a process of its own, so that a forked worker inherits no connection or lock."""

    def repeat() -> None:
        time.sleep(FIRST_WAIT_SECONDS)
        while True:
            # -P keeps the working directory off the import path.
            job = subprocess.Popen([sys.executable, "-P", "-m", "speedsite", name])
            atexit.register(job.terminate)
            job.wait()
            atexit.unregister(job.terminate)
            time.sleep(every.total_seconds())

    threading.Thread(target=repeat, name=name, daemon=True).start()
