"""Which database the site last served, for a command that is run without the site's settings."""

from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection


def database_in_use() -> str:
    if connection.vendor == "sqlite":
        # A relative name survives moving the data folder.
        path = Path(connection.settings_dict["NAME"]).resolve()
        return path.name if path.parent == settings.DATA_DIR.resolve() else str(path)
    return connection.display_name


def note_database() -> None:
    _note().write_text(database_in_use())


def require_served_database(advice: str = "") -> None:
    served = _note().read_text() if _note().exists() else ""
    if served not in ("", database_in_use()):
        raise CommandError(
            f"the site last ran on {served}, so {database_in_use()} is out of date; "
            f"give this command the site's DATABASE_URL{advice}"
        )
    # Opening it would make an empty one, which a later backup would take for the site's.
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite" and not Path(name).exists():
        raise CommandError(f"there is no database at {name}; check SPEEDSITE_DATA_DIR")


def _note() -> Path:
    return Path(settings.DATA_DIR, "last-served")
