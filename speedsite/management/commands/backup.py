import sqlite3
import tempfile
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.utils import timezone

from speedsite.management.served import require_served_database


class Command(BaseCommand):
    help = "Write a consistent copy of the SQLite database, even while the site is running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("target", nargs="?", type=Path, default=Path(), help="file or folder")

    def handle(self, *args: str, target: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("this site is on PostgreSQL; back it up with pg_dump")
        require_served_database(advice=", or on PostgreSQL use pg_dump")
        source = Path(connection.settings_dict["NAME"])
        if target.is_dir():
            target /= f"speed-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
        if target.exists():
            raise CommandError(f"{target} exists already; name a new file")
        try:
            # The copy takes its name only when whole, and only its owner can read it.
            with tempfile.TemporaryDirectory(dir=target.parent) as folder:
                draft = Path(folder) / target.name
                draft.touch(mode=0o600)
                with closing(sqlite3.connect(source)) as live:
                    live.execute("VACUUM INTO ?", [str(draft)])
                draft.rename(target)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"cannot write {target}: {error}") from None
        self.stdout.write(str(target))
