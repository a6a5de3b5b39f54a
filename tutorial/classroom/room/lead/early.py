"""A pupil's page that was opened before the room: it waits, and comes in when the room opens."""

from datetime import timedelta

from django.core import signing
from django.urls import reverse
from django.utils import timezone

from speedsite.web.server import news
from tutorial.classroom.room.models import Room

PATIENCE = timedelta(hours=1)
"""Or a page left open at home would be given a table in the next lesson."""
NEWS = "opening"


def address_for(code: str, at: str, early: str = "") -> str:
    """Where the page waits. `early` says when it began to, which is now unless given."""
    mark = str(news.Mark(NEWS, code, 0))
    query = {"at": at, "early": early or signing.dumps(code, salt=NEWS), "wait": mark}
    return reverse("follow", args=[code], query=query)


def is_still_waiting(early: str) -> bool:
    try:
        return bool(signing.loads(early, salt=NEWS, max_age=PATIENCE))
    except signing.BadSignature:
        return False


def revisions(codes: news.Names) -> dict[str, int]:
    rooms = Room.objects.filter(link__in=codes, closes_at__gt=timezone.now())
    return dict.fromkeys(rooms.values_list("link", flat=True), 1)
