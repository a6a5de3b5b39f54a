"""A lock on a file, which the system frees however its holder dies."""

import os
import threading
from concurrent.futures import Future, InvalidStateError
from pathlib import Path
from time import monotonic

import portalocker
from portalocker import LockFlags


class FileLock:
    """Nobody polls: a process's threads queue, and the first of them waits on the file.

    The threads of a process share one of these for each path.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._queue = threading.Lock()

    def acquire(self, timeout: float) -> None:
        deadline = monotonic() + timeout
        if not self._queue.acquire(timeout=timeout):
            raise TimeoutError
        try:
            # Opened for each turn, since forked workers would share a lock on an inherited file.
            # Reading is enough to lock it, even if a command run by root made it.
            self._file = os.open(self._path, os.O_RDONLY | os.O_CREAT, 0o644)
        except OSError:
            self._queue.release()
            raise
        try:
            portalocker.lock(self._file, LockFlags.EXCLUSIVE | LockFlags.NON_BLOCKING)
        except portalocker.LockException:
            self._wait_until(deadline)

    def release(self) -> None:
        os.close(self._file)
        self._queue.release()

    def _wait_until(self, deadline: float) -> None:
        """The system's wait has no time limit, so it is left to a thread that can be abandoned."""
        locked: Future[None] = Future()
        threading.Thread(target=self._wait, args=[locked], daemon=True).start()
        try:
            locked.result(deadline - monotonic())
        except BaseException:
            if not locked.cancel():
                self.release()
            raise

    def _wait(self, locked: Future[None]) -> None:
        try:
            try:
                portalocker.lock(self._file, LockFlags.EXCLUSIVE)
            except portalocker.LockException as error:
                locked.set_exception(OSError(error.strerror))
            else:
                locked.set_result(None)
        except InvalidStateError:
            self.release()  # Nobody is waiting for it any more.
