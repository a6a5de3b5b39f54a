"""News of a link's results. Their revision is a fingerprint of the rows that they are drawn from.

A counter would be cheaper to look at, but every pupil's move would then queue to raise it.
"""

from collections import defaultdict
from zlib import crc32

from django.db.models import Count, Max, Sum
from django.db.models.functions import Length

from speedsite.attempts.models import Standing
from speedsite.web import news
from tutorial.classroom.models import Link
from tutorial.classroom.needs import is_stuck_now

_NEWS = "results"


def revision_of(link: Link) -> int:
    return _revisions([link.code]).get(link.code, 0)


def mark(link: Link, revision: int) -> news.Mark:
    return news.Mark(_NEWS, link.code, revision)


@news.source(_NEWS, rest_seconds=0.5, longest_wait_seconds=5)
def _revisions(codes: news.Names) -> dict[str, int]:
    links = (
        Link.objects.filter(code__in=codes)
        .order_by()
        .values_list("code", "closed", "classroom__key_hash")
        .annotate(Count("classroom__pupils"), Max("classroom__pupils"))
    )
    lists = Link.objects.filter(code__in=codes).values_list("code", "addresses", "removed")
    # Sums as well as the latest time, because moves are not committed in the order of their times.
    work = (
        Standing.objects.filter(assignment__in=codes)
        .values_list("assignment")
        .annotate(
            Count("done_at"),
            Max("changed_at"),
            Sum("trouble"),
            owners=Sum("learner__pupil__number"),
            mistakes=Sum(Length("mistake_names")),
            stuck=Count("id", filter=is_stuck_now()),
        )
    )
    facts: dict[str, list[object]] = defaultdict(list)
    for code, *values in (*links, *lists, *work):
        facts[code] += values
    return {code: crc32(repr(values).encode()) for code, values in facts.items()}
