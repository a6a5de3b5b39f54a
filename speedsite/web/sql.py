"""SQL written by hand, for moves and boards: the ORM takes longer to write a query than to run it.

Rows come and go whole, as models. Nothing here sends a signal or sets an `auto_now` field.
"""

from collections.abc import Callable, Collection, Sequence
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


class Select(Generic[*Rows]):
    """Reads a model under each alias. One that a LEFT JOIN does not find is None."""

    def __init__(self, from_where: str, **aliases: type[Model]) -> None:
        self._models = list(aliases.values())
        columns = [
            f'{alias}."{field.column}"'
            for alias, model in aliases.items()
            for field in _fields(model).values()
        ]
        self._sql = f"SELECT {', '.join(columns)} {' '.join(from_where.split())}"

    def all(self, *params: object) -> list[tuple[*Rows]]:
        found: list[Any] = []
        for row in fetch(self._sql, *params):
            rest = list(row)
            found.append(tuple([_take(model, rest) for model in self._models]))
        return found


def fetch(sql: str, *params: object) -> list[tuple[Any, ...]]:
    """Plain values, as the database gives them."""
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        cursor.execute(sql, [_param(one, connection) for one in params])
        rows: list[tuple[Any, ...]] = cursor.fetchall()
    return rows


def execute(sql: str, *params: object) -> int:
    """Returns the number of rows changed."""
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        cursor.execute(sql, [_param(one, connection) for one in params])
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
    params = [_param(one, connection) for one in values.values()]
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


def _param(value: object, connection: BaseDatabaseWrapper) -> Any:
    match value:
        case UUID():
            return value.hex
        case datetime():
            return connection.ops.adapt_datetimefield_value(value)
        case dict():
            return msgspec.json.encode(value).decode()
    return value


def _take(model: type[Model], rest: list[Any]) -> Model | None:
    """Builds a model from the first of a row's values, and takes them off the list."""
    names = list(_fields(model))
    values, rest[: len(names)] = rest[: len(names)], []
    if values[names.index(model._meta.pk.attname)] is None:
        return None
    for index, read in _readers(model):
        if values[index] is not None:
            values[index] = read(values[index])
    return model.from_db(DEFAULT_DB_ALIAS, names, values)


@cache
def _fields(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.fields}


@cache
def _readers(model: type[Model]) -> list[tuple[int, Callable[[Any], object]]]:
    kinds = map(_kind_of, _fields(model).values())
    return [(index, _READERS[kind]) for index, kind in enumerate(kinds) if kind in _READERS]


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
