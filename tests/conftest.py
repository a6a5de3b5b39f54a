import gc
from datetime import datetime
from random import Random
from uuid import UUID

import pytest
from django.core.cache import cache
from django.utils import timezone
from hypothesis import HealthCheck, settings

from speedsite.web.guards.limits import forget_counts
from tutorial.classroom.plans.catalogue import _all_stored

# These need more than Chromium, or the network, so they run only when named.
collect_ignore = ["installs", "other_browsers"]

# Parsed pages are full of cycles, and the usual setting looks for them far too often.
gc.set_threshold(50_000)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _forget_the_last_request():
    cache.clear()
    forget_counts()
    _all_stored.__wrapped__.cache_clear()
    timezone.deactivate()


@pytest.fixture(autouse=True)
def _seeded_deals(request, monkeypatch):
    """Deals come from these ids, so each test meets the same cards every run."""
    rng = Random(request.node.name)
    for module in ("speedsite.attempts.seats.opening", "speedsite.learners.visitor"):
        monkeypatch.setattr(f"{module}.uuid4", lambda: UUID(int=rng.getrandbits(128)))


@pytest.fixture
def set_time(time_machine):
    """set_time("2026-03-01 23:58") puts the clock there, in UTC."""
    return lambda text: time_machine.move_to(datetime.fromisoformat(f"{text}+00:00"))
