"""Codes that a child can read off paper and type."""

import re
import secrets
from urllib.parse import unquote

from speedsite.web.http.typed import cleaned

# No 0/O/Q, 1/I/L, 2/Z, 5/S, 8/B or U/V, and no vowels to spell words with.
ALPHABET = "34679CDFGHJKMNPRTWXY"
PERSONAL_LENGTH = 15  # 64 bits
LONGEST_PASTE = 2000

# What a Cyrillic or a Greek keyboard has for the shapes on a code slip.
_LOOK_ALIKES = str.maketrans("ЗБСНЈКМРТХУҮΗΚΜΝΡΤΧΥ×", "36CHJKMPTXYYHKMNPTXYX")
_SIGN, _GAP = f"[{ALPHABET}]", r"[\W_]{0,3}"
# Where a code may be in what was pasted, the likeliest first.
_PLACES = [
    re.compile(pattern)
    for pattern in (
        r"/(?:C|ME|FRIEND)/([^\W_][\w-]*)(?:[/?#&]|\W*$)",
        r"[?&](?:CODE|ASSIGNMENT|LINK)=([\w+-]+)",
        rf"^[\W_]*((?:{_SIGN}[\W_]*)+)$",
        rf"\b({_SIGN}{{3}}(?:{_GAP}{_SIGN}{{3}}){{4}})\b",
        rf"\b({_SIGN}{{4}}{_GAP}{_SIGN}{{4}})\b",
        # A personal code with a slip in it, whose good groups would pass for a table's code.
        rf"^[\W_]*((?:\w{{3}}{_GAP}){{4}}\w{{2,4}})[\W_]*$",
        rf"\b({_SIGN}{{3}}{_GAP}{_SIGN}{{3}})\b",
    )
]


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def personal_code() -> str:
    return new_code(PERSONAL_LENGTH)


def tidy(typed: str) -> str:
    """The code alone, out of whatever link, sentence, spaces and dashes came with it."""
    text = plain(typed)
    for place in _PLACES:
        if found := place.search(text):
            return _bare(found[1])
    return _bare(re.split("[/#]", re.sub(r"\?[^#]*", "", text).strip().rstrip("/"))[-1])


def grouped(code: str) -> str:
    size = 4 if len(code) % 4 == 0 else 3
    return "-".join(code[start : start + size] for start in range(0, len(code), size))


def plain(typed: str) -> str:
    """Capitals and Western digits. A mail scanner's link holds the real one, percent-encoded."""
    return cleaned(unquote(typed[:LONGEST_PASTE])).upper().translate(_LOOK_ALIKES)


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text)
