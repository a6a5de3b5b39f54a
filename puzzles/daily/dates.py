"""Which days have daily puzzles."""

from datetime import date, datetime, time, timedelta

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from speedsite.web.guards.refusals import RefusedError

FIRST_DAY = date(2026, 1, 1)
EARLIEST_ZONE = timedelta(hours=14)
GRACE = timedelta(hours=1)
"""How long after midnight a puzzle opened on its day may still be finished."""


def newest_day() -> date:
    """The latest date that has begun anywhere on Earth."""
    return (timezone.now() + EARLIEST_ZONE).date()


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def end_of(day: date) -> datetime:
    """By the device's own clock."""
    return datetime.combine(day + timedelta(days=1), time(), timezone.get_current_timezone())


def long_date(day: date) -> str:
    # Translators: Such as "5 January 2027", in the letters of Django's date filter.
    return date_format(day, pgettext("date format", "j F Y"))


def published_day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise RefusedError(404, _("That is not a date. Write it like 2026-01-31.")) from None
    if day < FIRST_DAY:
        first = {"date": long_date(FIRST_DAY)}
        raise RefusedError(404, _("The daily puzzles began on %(date)s.") % first)
    if day > newest_day():
        raise RefusedError(404, _("No peeking! That day has not begun anywhere yet."))
    return day
