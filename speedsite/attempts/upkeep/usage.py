"""How much the site was used each day: counts alone, from the seats that are still stored."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time
from typing import Any

from django.db.models import Count, DateField, Q
from django.db.models.functions import Cast

from speedsite.attempts.models import Participant


def use_by_day(first: date, kinds: Mapping[str, str]) -> dict[date, dict[str, Any]]:
    """One query that only reads. `kinds` gives each kind of activity a column's name."""
    days = (
        Participant.objects.filter(begun_at__gte=datetime.combine(first, time(), UTC))
        # On SQLite, TruncDate would call Python for every row.
        .values(day=Cast("begun_at", DateField()))
        .annotate(
            learners=Count("learner", distinct=True),
            **{name: Count("id", filter=Q(kind=kind)) for name, kind in kinds.items()},
            finished=Count("id", filter=~Q(result="")),
            by_link=Count("id", filter=~Q(link_code="")),
        )
    )
    return {counts.pop("day"): counts for counts in map(dict, days)}
