import gc
from typing import Any

from django.core.management import BaseCommand

from tutorial.classroom.expiry import expire


class Command(BaseCommand):
    help = "Delete what nobody has used for 18 months. `serve` does this every six hours."

    def handle(self, *args: str, **options: Any) -> None:
        # Or a full collection, which looks through all the code, could fall inside a turn.
        gc.freeze()
        expire()
