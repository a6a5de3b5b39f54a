import os
import sqlite3
from collections.abc import Callable
from functools import cache
from pathlib import Path
from time import monotonic
from typing import Any

from django.db.backends.sqlite3 import base

from speedsite.sqlite.cursor import Cursor
from speedsite.sqlite.lock import FileLock

NOTICEABLE_WAIT_SECONDS = 0.1


class DatabaseWrapper(base.DatabaseWrapper):
    _lock: FileLock
    _holds_lock = False

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        if not self.is_in_memory_db():
            try:
                self._lock = _lock_for(Path(conn_params["database"]).resolve(), os.getpid())
            except OSError as error:
                raise _cannot_lock(error) from error
        return connection

    def create_cursor(self, name: str | None = None) -> Any:
        if self.is_in_memory_db():
            return super().create_cursor(name)
        return Cursor(self.connection, self._write)

    def commit(self) -> None:
        try:
            super().commit()
        finally:
            self._release_if_done()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self._release_if_done()

    def close(self) -> None:
        super().close()
        if self._holds_lock:
            self._release()

    def _write(self, statement: Callable[[], object]) -> None:
        """Holds the lock for one statement, or to the end of the transaction that it begins."""
        limit = self.settings_dict["OPTIONS"]["timeout"]
        waited = 0 if self._holds_lock else self._acquire(limit)
        try:
            # SQLite may now wait for some other program, and the limit covers both waits.
            if waited > NOTICEABLE_WAIT_SECONDS:
                self._wait_at_most(limit - waited)
            statement()
        finally:
            self._release_if_done()
            if waited > NOTICEABLE_WAIT_SECONDS:
                self._wait_at_most(limit)

    def _acquire(self, limit: float) -> float:
        """Returns how long that took."""
        started = monotonic()
        try:
            self._lock.acquire(limit)
        except TimeoutError:
            raise sqlite3.OperationalError("database is locked") from None
        except OSError as error:
            raise _cannot_lock(error) from error
        self._holds_lock = True
        return monotonic() - started

    def _wait_at_most(self, seconds: float) -> None:
        self.connection.execute(f"PRAGMA busy_timeout={seconds * 1000:.0f}")

    def _release_if_done(self) -> None:
        if self._holds_lock and not self.connection.in_transaction:
            self._release()

    def _release(self) -> None:
        self._holds_lock = False
        self._lock.release()


@cache
def _lock_for(database: Path, process: int) -> FileLock:
    """One for each process, since forked workers would share a lock on an inherited file."""
    return FileLock(Path(f"{database}-lock"))


def _cannot_lock(error: OSError) -> sqlite3.OperationalError:
    return sqlite3.OperationalError(f"cannot lock the database: {error}")
