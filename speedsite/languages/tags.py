"""Template filters, built in to every template."""

from django import template

from speedsite.languages.dates import short_day
from speedsite.languages.direction import isolated

register = template.Library()
register.filter(isolated)
register.filter("short_day", short_day, expects_localtime=True)
