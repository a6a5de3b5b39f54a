"""How much one client may do. Counts live in each worker's memory and are never stored."""

import time
from dataclasses import dataclass
from hashlib import blake2s

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _

from speedsite.web.refusals import RefusedError


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    seconds: int

    def spend(self, client: object, amount: int = 1) -> None:
        window = int(time.time() // self.seconds)
        key = blake2s(f"{self.name} {client} {window}".encode()).hexdigest()
        spent = cache.get(key, 0) + amount
        if spent > self.most:
            raise RefusedError(429, _("That is a lot of tries. Wait a little, then try again."))
        cache.set(key, spent, self.seconds)


# A whole school shares one address, so the limits on an address are wide.
ATTEMPTS_BY_LEARNER = Limit("attempts-by-learner", 240, 60)
ATTEMPTS_BY_ADDRESS = Limit("attempts-by-address", 60_000, 600)
ROWS_BY_ADDRESS = Limit("classes-links-and-pupils", 10_000, 3600)
# Spent only after a code has proved wrong, so a right one always gets in.
WRONG_CODES = Limit("wrong-codes", 20, 60)


def address(request: HttpRequest) -> str:
    forwarded = request.headers.get("X-Forwarded-For") if settings.BEHIND_HTTPS else None
    return (forwarded or request.META.get("REMOTE_ADDR", "")).rpartition(",")[2].strip()
