import sqlite3
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any, Self

from django.db.backends.sqlite3.base import SQLiteCursorWrapper


class Cursor(SQLiteCursorWrapper):
    """Hands every statement but a SELECT to `write`, which runs it from start to finish."""

    _returned: Iterator[Any] | None = None

    def __init__(
        self, connection: sqlite3.Connection, write: Callable[[Callable[[], object]], None]
    ) -> None:
        super().__init__(connection)
        self._write = write

    def execute(self, query: str, params: Any = None) -> Self:
        self._returned = None
        if query.lstrip()[:6].upper() == "SELECT":
            super().execute(query, params)
        else:
            self._write(partial(self._execute_whole, query, params))
        return self

    def executemany(self, query: str, param_list: Any) -> Self:
        self._returned = None
        self._write(partial(super().executemany, query, param_list))
        return self

    def convert_query(self, query: str, *, param_names: list[str] | None = None) -> str:
        """Django's search for `%s` takes as long as SQLite's for a row."""
        if param_names is None and "%%" not in query:
            return query.replace("%s", "?")
        converted: str = super().convert_query(query, param_names=param_names)  # type: ignore[misc]
        return converted

    def _execute_whole(self, query: str, params: Any) -> None:
        super().execute(query, params)
        # An INSERT … RETURNING commits only as its last row is read.
        self._returned = iter(super().fetchall())

    def __next__(self) -> Any:
        return super().__next__() if self._returned is None else next(self._returned)

    def fetchone(self) -> Any:
        return next(self, None)

    def fetchmany(self, size: int | None = 1) -> list[Any]:
        if self._returned is None:
            return super().fetchmany(size)
        return list(islice(self._returned, size))

    def fetchall(self) -> list[Any]:
        return super().fetchall() if self._returned is None else list(self._returned)
