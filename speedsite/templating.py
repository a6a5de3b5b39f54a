"""The Jinja environment: all that a template can use without being given it."""

from collections.abc import Callable, MutableMapping
from datetime import date, datetime
from functools import cache, partial
from typing import Any
from urllib.parse import quote

from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template.defaultfilters import floatformat
from django.utils import timezone, translation
from django.utils.formats import date_format
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from speedsite.attempts.contract.viewer import OPENER
from speedsite.attempts.judging.mistake_words import made_by
from speedsite.attempts.judging.stars import MOST_STARS
from speedsite.board.drawing import SLOT, part
from speedsite.board.nouns import card_name, rank_label
from speedsite.board.signs import BUTTON_ICONS, keep_signs
from speedsite.board.sprite import sprite_url
from speedsite.board.table import draw_diagram
from speedsite.board.wheel import wheel_of
from speedsite.languages.choice import chooses_for, paper_locale
from speedsite.languages.dates import short_day
from speedsite.languages.direction import isolated
from speedsite.languages.offered import NAMES, current_language
from speedsite.languages.picker import links_for_others, way_back
from speedsite.languages.remembering import once_a_language
from speedsite.rules.cards import BACK
from speedsite.web.http.paths import url
from speedsite.web.http.release import release
from tutorial.classroom.animals import PICTURES
from tutorial.classroom.room.lead.stage import lead_bar
from tutorial.classroom.visitors.orders import link_being_led, teachers_orders
from tutorial.pages.sections import section_of


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Each drawing copies them, which from Jinja's ChainMap takes longer than a small part."""
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> Environment:
    options |= {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    jinja = _Environment(extensions=["jinja2.ext.i18n"], **options)
    jinja.globals |= {
        "ANIMAL_PICTURES": PICTURES,
        "BACK": BACK,
        "BUTTON_ICONS": BUTTON_ICONS,
        "LANGUAGES": NAMES,
        "MOST_STARS": MOST_STARS,
        "OPENER": OPENER,
        "SLOT": SLOT,
        "_": (gettext := _as_markup(translation.gettext)),
        "gettext": gettext,
        "ngettext": _as_markup(translation.ngettext),
        "npgettext": _as_markup(translation.npgettext),
        "pgettext": _as_markup(translation.pgettext),
        "current_language": current_language,
        "draw_diagram": draw_diagram,
        "get_language": translation.get_language,
        "get_language_bidi": translation.get_language_bidi,
        "in_language": _in_language,
        "lead_bar": lead_bar,
        "link_being_led": link_being_led,
        "links_for_others": links_for_others,
        "page_token": _page_token,
        "paper_locale": paper_locale,
        "part": part,
        "querystring": _querystring,
        "rank_label": rank_label,
        "release": release,
        "section_of": section_of,
        "sprite_url": sprite_url,
        "static": staticfiles_storage.url,
        "teachers_orders": teachers_orders,
        "url": url,
        "way_back": way_back,
        "wheel_of": wheel_of,
        "chooses_for": chooses_for,
    }
    jinja.filters |= {
        "card_name": card_name,
        "date": lambda when, pattern: date_format(_local(when), pattern),
        "floatformat": floatformat,
        "isolated": isolated,
        "keep_signs": keep_signs,
        "made_by": made_by,
        "quoted": partial(quote, safe=""),
        "short_day": lambda when: short_day(_local(when)),
    }
    signs = jinja.get_template("signs.html").module
    jinja.globals |= {name: cache(getattr(signs, name)) for name in ("face", "icon", "portrait")}
    return jinja


def _as_markup(translate: Callable[..., str]) -> Callable[..., Markup]:
    """A message may hold tags. What `{% trans %}` puts into it is escaped."""
    return once_a_language(4096)(lambda *message: Markup(translate(*message)))


def _in_language(locale: str, caller: Callable[[], str]) -> str:
    """For `{% call %}`, round what is printed for someone else."""
    with translation.override(locale):
        return caller()


def _local(when: date) -> date:
    return timezone.localtime(when) if isinstance(when, datetime) else when


def _page_token(request: HttpRequest) -> str:
    """One for all of a page's forms. Django's `csrf_input` masks a new one for each."""
    if "page_token" not in vars(request):
        vars(request)["page_token"] = get_token(request)
    return str(vars(request)["page_token"])


def _querystring(request: HttpRequest, **changes: object) -> str:
    """The page's own query with these changes. None takes a parameter out."""
    query = request.GET.copy()
    for name, value in changes.items():
        if value is None:
            query.pop(name, None)
        else:
            query[name] = str(value)
    return f"?{query.urlencode()}" if query or request.GET else ""
