"""The `speedsite` command: Django's own, with set-up faults told in one line."""

import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError


def main() -> None:
    settings = "development" if sys.argv[1:2] == ["runserver"] else "settings"
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", f"speedsite.{settings}")
    try:
        django.setup()
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(f"speedsite: {error}")
    except DatabaseError as error:
        sys.exit(f"speedsite: cannot use the database: {str(error).splitlines()[0]}")
