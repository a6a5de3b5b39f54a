"""Dates for which Django's locales have no format."""

from datetime import date

from django.utils.formats import date_format
from django.utils.translation import pgettext


def short_day(day: date) -> str:
    # Translators: a day and its month, such as "5 Jan", in the letters of Django's date filter.
    return date_format(day, pgettext("date format", "j M"))
