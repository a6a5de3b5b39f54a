"""The markup that every move draws afresh is in Jinja, which is quicker than Django's engine.

Parts that are the same from move to move stay Django templates, and are drawn once.
"""

from collections.abc import Hashable, Iterable, Mapping
from functools import cache

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from speedsite.attempts.scene import Button, Link, Panel
from speedsite.board.nouns import card_name, rank_label
from speedsite.board.signs import button_icon, face, keep_signs
from speedsite.languages.remembering import once_a_language

FOLDER = settings.ASSETS / "templates/board/jinja"


def draw(name: str, context: Mapping[str, object]) -> SafeString:
    return SafeString(template(name).render(context).strip())


@once_a_language(8192)
def part(name: str, **facts: Hashable) -> SafeString:
    """A Django template that depends on nothing but these facts and the language."""
    return render_to_string(name, facts)


def panel(shown: Panel, other: str) -> SafeString:
    if isinstance(shown.facts, Hashable):
        return part(shown.template, facts=shown.facts, other=other)
    return render_to_string(shown.template, {"facts": shown.facts, "other": other})


def buttons(row: Iterable[Button | Link], side: str = "") -> SafeString:
    return SafeString("\n".join([_button(button, side) for button in row]))


@once_a_language(1024)
def _button(button: Button | Link, side: str) -> SafeString:
    return draw("button.html", {"button": button, "side": side})


@cache
def template(name: str) -> Template:
    return _environment().get_template(name)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    tools = (button_icon, buttons, card_name, face, keep_signs, panel, part, rank_label)
    environment.globals = {"_": gettext} | {tool.__name__: tool for tool in tools}
    return environment
