import logging
from secrets import token_hex

from django.core.cache import cache
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from speedsite.web.guards.access import page
from speedsite.web.models import Receipt
from speedsite.web.server.lanes import note_failure

logger = logging.getLogger(__name__)

VERDICT_SECONDS = 2
# More than a move writes, so that a disk with no room for a move has none for this.
PROBE_BYTES = 128 * 1024


@page(picked="always")
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    if cache.get_or_set("can-save", lambda: _can_save(request), VERDICT_SECONDS):
        return HttpResponse("ok", content_type="text/plain")
    return HttpResponse("cannot save to the database", content_type="text/plain", status=503)


def _can_save(request: HttpRequest) -> bool:
    """Only a real write finds a full disk. A receipt that is left behind expires like any other."""
    try:
        Receipt.objects.create(fingerprint=token_hex(), led_to=token_hex(PROBE_BYTES // 2)).delete()
    except Error as error:
        logger.error("The database refused the health check: %s", error)
        note_failure(request)
        return False
    return True
