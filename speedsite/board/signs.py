"""Small pieces of markup: a card's face, an icon, and the signs in a sentence."""

import re
from functools import cache

from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString

from speedsite.board.sprite import sprite_url
from speedsite.rules.cards import BACK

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


def keep_signs(text: str) -> SafeString:
    """Keeps signs such as 7♠ and K left to right in a sentence, and from a browser's translator."""
    kept = r'<span translate="no" dir="ltr">\g<0></span>'
    return SafeString(_SIGN.sub(kept, conditional_escape(text)))


@cache
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite_url(), name
    )


def button_icon(action: str) -> str:
    """So that a child who cannot read knows a button by its picture."""
    return icon(_BUTTON_ICONS[action]) if action in _BUTTON_ICONS else ""


@cache
def face(card: str) -> SafeString:
    symbol = "back" if card == BACK else f"c{card}"
    return format_html('<svg aria-hidden="true"><use href="{}#{}"/></svg>', sprite_url(), symbol)
