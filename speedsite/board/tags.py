"""Template tags, built in to every template."""

import re
from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from speedsite.attempts.scene import Mode, Scene, Wheel
from speedsite.attempts.stars import MOST_STARS
from speedsite.attempts.viewer import OPENER
from speedsite.attempts.zones import read_marks
from speedsite.board.sprite import sprite_url
from speedsite.board.table import draw_table
from speedsite.board.wheel import draw_wheel
from speedsite.board.words import card_name, rank_name
from speedsite.rules.cards import BACK
from speedsite.rules.table import Seat, Table

register = template.Library()
register.simple_tag(sprite_url)
register.filter(card_name)
register.filter(rank_name)

_BUTTON_ICONS = {
    **dict.fromkeys(("start", "resume", "replay"), "play"),
    **dict.fromkeys(("again", "restart"), "again"),
    **{name: name for name in ("flip", "hint", "pause", "undo")},
    "back": "previous",
    "check": "tick",
    "example": "info",
    "next": "forward",
    "review": "info",
    "rule": "info",
    "setup": "person",
}

# A lone A counts only in brackets, because it is also a word.
_SIGN = re.compile(r"\b(?:10|[2-9AJQK])(?:[♠♥♦♣]|[SHDC]\b)|\b(?:10d|[JQK])\b|(?<=\()A(?=\))")


@register.filter
def keep_signs(text: str) -> SafeString:
    """Keeps a browser's translator off the cards and ranks in a sentence, such as Q♥ and K."""
    return SafeString(_SIGN.sub(r'<span translate="no">\g<0></span>', conditional_escape(text)))


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite_url(), name
    )


@register.simple_tag
def button_icon(action: str) -> str:
    """So that a child who cannot read knows a button by its picture."""
    return icon(_BUTTON_ICONS[action]) if action in _BUTTON_ICONS else ""


@register.simple_tag
def face(card: str) -> SafeString:
    symbol = "back" if card == BACK else f"c{card}"
    return format_html('<svg aria-hidden="true"><use href="{}#{}"/></svg>', sprite_url(), symbol)


@register.simple_tag
def wheel(marks: Wheel | None = None) -> SafeString:
    return draw_wheel(marks or Wheel())


@register.simple_tag
def diagram(seen: Table, glow: str = "", seat: Seat = OPENER) -> SafeString:
    return draw_table(seen, seat, Scene("", mode=Mode.LOOK, glow=read_marks(glow)), ids=False)


@register.simple_tag
def include_cached(name: str, **facts: Hashable) -> SafeString:
    """For a part that is in every move's answer, and has few different looks."""
    return _drawn(name, tuple(facts.items()), get_language())


@lru_cache(maxsize=2048)
def _drawn(name: str, facts: tuple[tuple[str, Hashable], ...], language: str) -> SafeString:
    return render_to_string(name, dict(facts))


@register.inclusion_tag("board/stars.html")
def stars(count: int) -> dict[str, object]:
    return {"count": count, "lit": [index < count for index in range(MOST_STARS)]}
