"""The markup that every move draws afresh is in Jinja, which is quicker than Django's engine.

Parts that are the same from move to move stay Django templates, and are drawn once.
"""

from collections.abc import Hashable, Mapping
from functools import cache, lru_cache

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from speedsite.attempts.scene import Panel
from speedsite.board.nouns import card_name, rank_label
from speedsite.board.signs import button_icon, face, keep_signs


def draw(name: str, context: Mapping[str, object]) -> SafeString:
    return SafeString(_template(name).render(context).strip())


def part(name: str, **facts: Hashable) -> SafeString:
    """A Django template that depends on nothing but these facts and the language."""
    return _drawn(name, tuple(facts.items()), get_language())


def panel(shown: Panel, other: str) -> SafeString:
    if isinstance(shown.facts, Hashable):
        return part(shown.template, facts=shown.facts, other=other)
    return render_to_string(shown.template, {"facts": shown.facts, "other": other})


@lru_cache(maxsize=8192)
def _drawn(name: str, facts: tuple[tuple[str, Hashable], ...], language: str) -> SafeString:
    return render_to_string(name, dict(facts))


@cache
def _template(name: str) -> Template:
    environment = Environment(
        loader=FileSystemLoader(settings.ASSETS / "templates/board/jinja"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    tools = (button_icon, card_name, face, keep_signs, panel, part, rank_label)
    environment.globals = {"_": gettext} | {tool.__name__: tool for tool in tools}
    return environment.get_template(name)
