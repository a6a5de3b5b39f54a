"""Django's development server, made to suit the site."""

import time
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.commands import runserver
from django.dispatch import receiver
from django.utils.autoreload import BaseReloader, autoreload_started

POLL_PAUSE_SECONDS = 0.25


class Command(runserver.Command):
    help = "Serve the site for working on it, with debugging, and start again after each change."

    def check_migrations(self) -> None:
        call_command("migrate", verbosity=0, interactive=False)

    def get_handler(self, *args: Any, **options: Any) -> Any:
        site = super().get_handler(*args, **options)

        def unhurried(environ: dict[str, Any], start_response: Any) -> Any:
            """Only `serve` holds a long poll, and a page asks again as soon as it is answered."""
            if "wait=" in environ["QUERY_STRING"]:
                time.sleep(POLL_PAUSE_SECONDS)
            return site(environ, start_response)

        return unhurried


@receiver(autoreload_started)
def _watch_templates(sender: BaseReloader, **_rest: Any) -> None:
    """Drawings are remembered, so reading a template again would not be enough."""
    sender.watch_dir(settings.ASSETS / "templates", "**/*")
