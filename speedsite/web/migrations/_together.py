"""Django records a migration in its own transaction only if no SQL was put off until the end.

Otherwise a kill between the two commits leaves tables that the next run fails to make again.
"""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def _run_deferred_sql(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    while editor.deferred_sql:
        editor.execute(editor.deferred_sql.pop(0), None)


COMMIT_WITH_RECORD = migrations.RunPython(_run_deferred_sql, migrations.RunPython.noop)
"""The last operation of a migration that makes tables or indexes."""
