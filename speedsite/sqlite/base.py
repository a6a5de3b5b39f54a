import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import Any

from django.db.backends.sqlite3 import base

from speedsite.sqlite.cursor import Cursor
from speedsite.sqlite.lock import FileLock

NOTICEABLE_WAIT_SECONDS = 0.1

_locks: dict[Path, FileLock] = {}


class DatabaseWrapper(base.DatabaseWrapper):
    _lock: FileLock
    _holds_lock = False

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        path = Path(f"{Path(conn_params['database']).resolve()}-lock")
        self._lock = _locks.setdefault(path, FileLock(path))
        return super().get_new_connection(conn_params)

    def create_cursor(self, name: str | None = None) -> Any:
        if self.is_in_memory_db():
            return super().create_cursor(name)
        return Cursor(self.connection, self._writing)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Holds the lock for one statement, or to the end of the transaction that it begins."""
        if self._holds_lock:
            with self._releasing():
                yield
            return
        limit, started = self.settings_dict["OPTIONS"]["timeout"], monotonic()
        try:
            self._lock.acquire(limit)
        except TimeoutError:
            raise sqlite3.OperationalError("database is locked") from None
        except OSError as error:
            raise sqlite3.OperationalError(f"cannot lock the database: {error}") from error
        self._holds_lock = True
        with self._releasing(), self._counting_wait(monotonic() - started, limit):
            yield

    @contextmanager
    def _counting_wait(self, waited: float, limit: float) -> Iterator[None]:
        """SQLite may now wait for some other program, and the limit covers both waits."""
        if waited < NOTICEABLE_WAIT_SECONDS:
            yield
            return
        self.connection.execute(f"PRAGMA busy_timeout={(limit - waited) * 1000:.0f}")
        try:
            yield
        finally:
            self.connection.execute(f"PRAGMA busy_timeout={limit * 1000:.0f}")

    @contextmanager
    def _releasing(self) -> Iterator[None]:
        try:
            yield
        finally:
            if self._holds_lock and not self.connection.in_transaction:
                self._release()

    def _release(self) -> None:
        self._holds_lock = False
        self._lock.release()

    def commit(self) -> None:
        with self._releasing():
            super().commit()

    def rollback(self) -> None:
        with self._releasing():
            super().rollback()

    def close(self) -> None:
        super().close()
        if self._holds_lock:
            self._release()
