"""SQL written by hand, for moves and boards: the ORM takes longer to write a query than to run it.

Rows come and go whole, as models. Nothing here sends a signal or sets an `auto_now` field.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, Generic, TypeVarTuple
from uuid import UUID

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, ForeignKey, Model

Rows = TypeVarTuple("Rows")
Values = dict[str, Any]

# PostgreSQL gives the first two their types, and SQLite does not.
_READERS: dict[str, Callable[[Any], object]] = {
    "UUIDField": lambda value: UUID(value) if isinstance(value, str) else value,
    "DateTimeField": lambda value: value if value.tzinfo else value.replace(tzinfo=UTC),
    "JSONField": msgspec.json.decode,
}
_WRITERS: dict[type, Callable[[Any, BaseDatabaseWrapper], object]] = {
    UUID: lambda value, _connection: value.hex,
    datetime: lambda value, connection: connection.ops.adapt_datetimefield_value(value),
    dict: lambda value, _connection: msgspec.json.encode(value).decode(),
}


class Select(Generic[*Rows]):
    """Reads a model under each alias. One that a LEFT JOIN does not find is None."""

    def __init__(self, from_where: str, **aliases: type[Model]) -> None:
        self._parts: list[_Part] = []
        for model in aliases.values():
            self._parts.append(_Part(model, self._parts[-1].span.stop if self._parts else 0))
        columns = [
            f'{alias}."{field.column}"'
            for alias, model in aliases.items()
            for field in _fields(model).values()
        ]
        self._sql = f"SELECT {', '.join(columns)} {' '.join(from_where.split())}"

    def all(self, *params: object) -> list[tuple[*Rows]]:
        """A row that is joined to several others is built once, and comes with each."""
        built: dict[object, Model] = {}
        found: list[Any] = [
            tuple([part.read(row, built) for part in self._parts])
            for row in fetch(self._sql, *params)
        ]
        return found


class _Part:
    """One model's columns in a row."""

    def __init__(self, model: type[Model], start: int) -> None:
        self._model, self._names = model, list(_fields(model))
        self.span = slice(start, start + len(self._names))
        self._key_at = start + self._names.index(model._meta.pk.attname)
        kinds = enumerate(map(_kind_of, _fields(model).values()))
        self._readers = [(index, _READERS[kind]) for index, kind in kinds if kind in _READERS]

    def read(self, row: tuple[Any, ...], built: dict[object, Model]) -> Model | None:
        if row[self._key_at] is None:
            return None
        if (key := (self, row[self._key_at])) not in built:
            values = list(row[self.span])
            for index, read in self._readers:
                if values[index] is not None:
                    values[index] = read(values[index])
            built[key] = self._model.from_db(DEFAULT_DB_ALIAS, self._names, values)
        return built[key]


def fetch(sql: str, *params: object) -> list[tuple[Any, ...]]:
    """Plain values, as the database gives them."""
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        cursor.execute(sql, _adapted(params, connection))
        rows: list[tuple[Any, ...]] = cursor.fetchall()
    return rows


def execute(sql: str, *params: object) -> int:
    """Returns the number of rows changed."""
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        cursor.execute(sql, _adapted(params, connection))
        count: int = cursor.rowcount
    return count


def values_of(row: Model) -> Values:
    held = vars(row)
    return {name: held[name] for name in _fields(type(row))}


def update(model: type[Model], changes: Values, **where: object) -> int:
    """As `model.objects.filter(**where).update(**changes)`, for plain values and equality."""
    sql = _update_sql(model, tuple(changes), tuple(where))
    return execute(sql, *changes.values(), *where.values())


def insert(row: Model, *, unique: tuple[str, ...] = (), changing: tuple[str, ...] = ()) -> None:
    """With `unique`, a row that has the same of those is changed instead, and no key comes back."""
    values = {name: one for name, one in values_of(row).items() if name != "id" or row.pk}
    sql = _insert_sql(type(row), tuple(values), unique, changing)
    connection = connections[DEFAULT_DB_ALIAS]
    params = _adapted(values.values(), connection)
    with connection.cursor() as cursor:
        if row.pk or unique:
            cursor.execute(sql, params)
        elif connection.features.can_return_columns_from_insert:
            cursor.execute(f"{sql} RETURNING id", params)
            (row.pk,) = cursor.fetchone()
        else:
            # Django runs on SQLite 3.31, and RETURNING came only with 3.35.
            cursor.execute(sql, params)
            row.pk = cursor.lastrowid
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def numbers_by_id(model: type[Model], name: str, ids: Collection[str]) -> dict[str, int]:
    """One column of the rows with these UUIDs, which are given and returned as hex."""
    key = model._meta.pk.column
    sql = f'SELECT "{key}", "{name}" FROM {model._meta.db_table} WHERE "{key}" IN ({blanks(ids)})'
    return {str(one).replace("-", ""): number or 0 for one, number in fetch(sql, *ids)}


def blanks(values: Collection[object]) -> str:
    return ", ".join(["%s"] * len(values))


def _adapted(params: Iterable[object], connection: BaseDatabaseWrapper) -> list[Any]:
    return [
        _WRITERS[type(one)](one, connection) if type(one) in _WRITERS else one for one in params
    ]


@cache
def _fields(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.fields}


def _kind_of(field: "Field[Any, Any]") -> str:
    if isinstance(field, ForeignKey):
        return _kind_of(field.target_field)
    return field.get_internal_type()


@cache
def _update_sql(model: type[Model], changed: tuple[str, ...], tested: tuple[str, ...]) -> str:
    changes, tests = ([f'"{name}" = %s' for name in names] for names in (changed, tested))
    return f"UPDATE {model._meta.db_table} SET {', '.join(changes)} WHERE {' AND '.join(tests)}"


@cache
def _insert_sql(
    model: type[Model], names: tuple[str, ...], unique: tuple[str, ...], changing: tuple[str, ...]
) -> str:
    sql = f"INSERT INTO {model._meta.db_table} ({_quoted(names)}) VALUES ({blanks(names)})"
    changes = ", ".join(f'"{name}" = EXCLUDED."{name}"' for name in changing)
    return f"{sql} ON CONFLICT ({_quoted(unique)}) DO UPDATE SET {changes}" if unique else sql


def _quoted(names: Sequence[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)
