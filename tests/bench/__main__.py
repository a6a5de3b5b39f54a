"""make bench, or make bench ARGS="moves load". docs/performance.md has the method."""

import importlib
import os
import sys

import django

PARTS = (
    "solver",
    "year",
    "fairness",
    "evening",
    "habits",
    "moves",
    "cost",
    "pages",
    "history",
    "grid",
    "load",
    "room",
    "friends",
    "school",
    "browser",
    "jobs",
    "migration",
)

if __name__ == "__main__":
    wanted = sys.argv[1:] or PARTS
    if unknown := set(wanted) - set(PARTS):
        sys.exit(f"no such part: {', '.join(unknown)}; choose from {', '.join(PARTS)}")
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    for part in wanted:
        print(f"\n## {part}", flush=True)
        importlib.import_module(f"tests.bench.{part}").run()
