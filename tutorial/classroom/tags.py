"""Template tags, built in to every template."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from speedsite.attempts.mistake_words import made_by
from tutorial.classroom.animals import PICTURES

register = template.Library()
register.filter(made_by)


@register.simple_tag
def portrait(animal: int) -> SafeString:
    """It always stands beside a name, so a screen reader skips it."""
    return format_html(
        '<svg class="portrait" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("classroom/animals.svg"),
        PICTURES[animal],
    )
