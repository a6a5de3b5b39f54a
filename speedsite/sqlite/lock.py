"""A lock on a file, which the system frees however its holder dies."""

import os
import threading
from pathlib import Path
from time import monotonic, sleep

import portalocker
from portalocker import LockFlags

FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.0002, 0.002


class FileLock:
    """A process's threads share one of these and queue for it. The first of them tries the file."""

    def __init__(self, path: Path) -> None:
        # Reading is enough to lock it, even if a command run by root made it.
        self._file = os.open(path, os.O_RDONLY | os.O_CREAT, 0o644)
        self._queue = threading.Lock()

    def acquire(self, timeout: float) -> None:
        deadline = monotonic() + timeout
        if not self._queue.acquire(timeout=timeout):
            raise TimeoutError
        try:
            self._lock_file(deadline)
        except BaseException:
            self._queue.release()
            raise

    def release(self) -> None:
        portalocker.unlock(self._file)
        self._queue.release()

    def _lock_file(self, deadline: float) -> None:
        """The system's own wait has no time limit, and most turns are over in a moment."""
        pause = FIRST_PAUSE_SECONDS
        while True:
            try:
                portalocker.lock(self._file, LockFlags.EXCLUSIVE | LockFlags.NON_BLOCKING)
                return
            except portalocker.AlreadyLocked:
                if monotonic() > deadline:
                    raise TimeoutError from None
            except portalocker.LockException as error:
                raise OSError(error.strerror) from error
            sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE_SECONDS)
