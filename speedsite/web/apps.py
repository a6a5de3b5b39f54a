"""Lets an upgrade that was killed run again.

Django records a migration in the migration's own transaction only if no SQL was put off until the
end. Otherwise a kill between the two commits leaves tables that the next run fails to make again.
"""

from typing import Any

from django.apps import AppConfig
from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models.signals import pre_migrate


class WebConfig(AppConfig):
    name = "speedsite.web"

    def ready(self) -> None:
        pre_migrate.connect(_commit_each_with_its_record, sender=self)


def _commit_each_with_its_record(plan: list[tuple[migrations.Migration, bool]], **_: Any) -> None:
    last = migrations.RunPython(_run_deferred_sql, migrations.RunPython.noop)
    for migration, _backwards in plan:
        migration.operations = [*migration.operations, last]  # type: ignore[misc]


def _run_deferred_sql(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    while editor.deferred_sql:
        editor.execute(editor.deferred_sql.pop(0), None)
