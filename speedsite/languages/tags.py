"""Template tags and filters, built in to every template."""

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.template import Context
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language, get_language_bidi

from speedsite.languages import choice
from speedsite.languages.dates import short_day
from speedsite.languages.direction import isolated
from speedsite.languages.offered import NAMES, current_language
from speedsite.languages.remembering import once_a_language
from speedsite.web.framing import EMBED, is_embedded
from speedsite.web.links import own_address, with_parameter

register = template.Library()
register.filter(isolated)
register.filter("short_day", short_day, expects_localtime=True)


@register.simple_tag
def language_attributes() -> SafeString:
    return format_html(
        'lang="{}" dir="{}"', get_language(), "rtl" if get_language_bidi() else "ltr"
    )


@register.simple_tag
@once_a_language(16)
def language_buttons() -> SafeString:
    current = current_language()
    return format_html_join(
        "",
        '<button class="button{}" form="language" name="lang" value="{}" lang="{}"{}>{}</button>',
        (
            (" primary", code, code, SafeString(' aria-current="true"'), name)
            if code == current
            else ("", code, code, "", name)
            for code, name in settings.LANGUAGES
        ),
    )


@register.inclusion_tag("languages/parts.html#form", takes_context=True)
def language_form(context: Context, *, as_it_is_then: bool = False) -> dict[str, str]:
    """`as_it_is_then` is for a page whose script keeps rewriting its address."""
    request: HttpRequest = context["request"]
    return {
        "action": f"{EMBED if is_embedded(request) else ''}/languages/",
        "next": "" if as_it_is_then else _way_back(request, context.get("attempt_id")),
        "whose": choice.whose_pick(request),
    }


@register.inclusion_tag("languages/parts.html#for_others", takes_context=True)
def language_for_others(context: Context, label: str, unnamed: str = "") -> dict[str, object]:
    """Links that choose the language of what this page prints or shares."""
    request: HttpRequest = context["request"]
    chosen = choice.language_for_others(request) or ("" if unnamed else current_language())
    names = ({"": unnamed} if unnamed else {}) | NAMES
    page = request.get_full_path()
    links = [
        (code, name, with_parameter(page, choice.FOR_OTHERS, code)) for code, name in names.items()
    ]
    return {"label": label, "chosen": chosen, "name": names[chosen], "links": links}


@register.simple_tag(takes_context=True)
def paper_locale(context: Context, usual: str = "") -> str:
    return choice.paper_locale(context["request"], usual)


def _way_back(request: HttpRequest, attempt_id: str | None) -> str:
    if request.method == "POST":
        return own_address(request, request.headers.get("Referer", "")) or "/"
    page = request.get_full_path()
    if attempt_id and is_embedded(request):
        # With no learner, only its address can find the game again.
        return with_parameter(page, "attempt", attempt_id)
    return page
