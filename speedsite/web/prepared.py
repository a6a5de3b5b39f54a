"""The queries of every move and every board. Django takes longer to write one than to run it."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime
from functools import cache, cached_property
from typing import Any, Generic, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import CharField, DateTimeField, Expression, Model, QuerySet, UUIDField
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]

Row = TypeVar("Row")
_HEX = re.compile("[0-9a-f]{32}")
_FIELDS: dict[type, Any] = {UUID: UUIDField, str: CharField, datetime: DateTimeField}


class Blank(Expression):
    """A value that is given by this name each time the query runs."""

    def __init__(self, name: str, kind: type) -> None:
        super().__init__(output_field=_FIELDS[kind]())
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class Prepared(Generic[Row]):
    """A queryset whose SQL is written once. It gives whole rows, with any `select_related`, or the
    tuples of a `values_list`.
    """

    def __init__(self, queryset: Callable[[], QuerySet[Any, Row]]) -> None:
        self._queryset = queryset

    def all(self, **values: object) -> list[Row]:
        connection = connections[DEFAULT_DB_ALIAS]
        sql, blanks, read = self._plan
        params = [
            one.output_field.get_db_prep_value(values[one.name], connection)
            if isinstance(one, Blank)
            else one
            for one in blanks
        ]
        with connection.cursor() as cursor:
            cursor.execute(sql, params)
            return read(cursor.fetchall())

    def first(self, **values: object) -> Row | None:
        """For a query that finds one row at most."""
        return next(iter(self.all(**values)), None)

    @cached_property
    def _plan(self) -> tuple[str, Any, Callable[[list[Any]], list[Any]]]:
        queryset: Any = self._queryset()
        compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, blanks = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_rest in compiler.select])
        if queryset.query.values_select:
            return (
                sql,
                blanks,
                lambda rows: [*map(tuple, compiler.apply_converters(rows, converters))],
            )
        related = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)
        names = [field.attname for field in queryset.model._meta.fields]

        def build(values: list[Any]) -> Any:
            row = queryset.model.from_db(DEFAULT_DB_ALIAS, names, values[: len(names)])
            for one in related:
                one.populate(values, row)
            return row

        return sql, blanks, lambda rows: [*map(build, compiler.apply_converters(rows, converters))]


def update(model: type[Model], values: Mapping[str, object], **where: object) -> int:
    """As `model.objects.filter(**where).update(**values)`, for plain values and equality."""
    connection = connections[DEFAULT_DB_ALIAS]
    quote, terms, params = connection.ops.quote_name, [], []
    for name, value in (*values.items(), *where.items()):
        field: Any = model._meta.get_field(name)
        terms.append(f"{quote(field.column)} = %s")
        params.append(field.get_db_prep_save(value, connection))
    changes, tests = ", ".join(terms[: len(values)]), " AND ".join(terms[len(values) :])
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE {quote(model._meta.db_table)} SET {changes} WHERE {tests}", params)
        count: int = cursor.rowcount
    return count


def insert(row: Model, *, unique: Sequence[str] = (), changing: Sequence[str] = ()) -> None:
    """As `row.save(force_insert=True)`. With `unique`, a row that has the same of those fields is
    changed instead, and `row` is given no key.
    """
    connection = connections[DEFAULT_DB_ALIAS]
    sql, fields = _insertion(type(row), tuple(unique), tuple(changing))
    params = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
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


@cache
def _insertion(
    model: type[Model], unique: tuple[str, ...], changing: tuple[str, ...]
) -> tuple[str, list[Any]]:
    meta: Any = model._meta
    quote = connections[DEFAULT_DB_ALIAS].ops.quote_name
    column = {field.name: quote(field.column) for field in meta.fields}
    fields = [field for field in meta.fields if field is not meta.auto_field]
    sql = (
        f"INSERT INTO {quote(meta.db_table)} ({', '.join(column[one.name] for one in fields)})"
        f" VALUES ({', '.join(['%s'] * len(fields))})"
    )
    if unique:
        changes = ", ".join(f"{column[name]} = EXCLUDED.{column[name]}" for name in changing)
        sql += (
            f" ON CONFLICT ({', '.join(map(column.__getitem__, unique))}) DO UPDATE SET {changes}"
        )
    return sql, fields


def numbers_by_id(model: type[Model], name: str, ids: Collection[str]) -> dict[str, int]:
    """One column of the rows with these UUIDs, by their hex. Text that is no such id is ignored."""
    connection = connections[DEFAULT_DB_ALIAS]
    if not (ids := [one for one in ids if _HEX.fullmatch(one)]):
        return {}
    table, key, column = map(
        connection.ops.quote_name, (model._meta.db_table, model._meta.pk.attname, name)
    )
    blanks = ", ".join(["%s"] * len(ids))
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {key}, {column} FROM {table} WHERE {key} IN ({blanks})", ids)
        return {str(one).replace("-", ""): number or 0 for one, number in cursor.fetchall()}
