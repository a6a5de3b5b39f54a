"""The pictures on buttons, and the signs in a sentence."""

import re

from markupsafe import Markup, escape

BUTTON_ICONS = {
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


def keep_signs(text: str) -> Markup:
    """Keeps signs such as 7♠ and K left to right in a sentence, and from a browser's translator."""
    kept = r'<span translate="no" dir="ltr">\g<0></span>'
    return Markup(_SIGN.sub(kept, str(escape(text))))
