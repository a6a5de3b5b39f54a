import os
from pathlib import Path
from typing import Any

from django.core.management.commands import dumpdata


class Command(dumpdata.Command):
    """A dump holds pupils' codes, so only its owner may read it."""

    def handle(self, *app_labels: str, **options: Any) -> None:
        if options["output"] and (earlier := Path(options["output"])).is_file():
            earlier.chmod(0o600)
        # A retired learner's work may not all have gone yet, and cannot be loaded without them.
        options["use_base_manager"] = True
        usual = os.umask(0o077)
        try:
            super().handle(*app_labels, **options)
        finally:
            os.umask(usual)
