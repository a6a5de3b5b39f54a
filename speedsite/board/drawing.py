"""Templates drawn with no request, and remembered. A move and a page are mostly made of these."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cache, lru_cache
from typing import cast

from django.template import engines
from django.template.backends.jinja2 import Jinja2
from django.utils.translation import get_language
from jinja2 import Environment, Template
from markupsafe import Markup

from speedsite.attempts.contract.scene import Panel

SLOT = Markup("<slot></slot>")
"""Where a frame leaves room. No fact can imitate it, since facts are escaped."""


def draw(template: str, facts: Mapping[str, object]) -> Markup:
    return Markup(_loaded(template).render(facts).strip())


def part(template: str, /, **facts: Hashable) -> Markup:
    """A template that depends only on these facts and the language, drawn once for each set.

    It must not call `url`, which answers differently in an embed.
    """
    return part_in(get_language(), template, **facts)


@lru_cache(maxsize=16_384, typed=True)
def part_in(language: str, template: str, /, **facts: Hashable) -> Markup:
    """As `part`. Looking up the active language takes longer than finding a drawing."""
    return draw(template, facts)


def framed(frame: Markup, parts: Iterable[Markup]) -> Markup:
    """Puts parts in another's `SLOT`, so that it need not be drawn again when they change."""
    return Markup(str.replace(frame, SLOT, "".join(parts)))


def draw_panel(language: str, panel: Panel | None, other: str) -> str:
    if panel is None:
        return ""
    if isinstance(panel.facts, tuple):
        return part_in(language, panel.template, facts=panel.facts, other=other)
    return draw(panel.template, {"facts": panel.facts, "other": other})


@cache
def _loaded(template: str) -> Template:
    jinja: Environment = cast(Jinja2, engines["jinja2"]).env
    return jinja.get_template(template)
