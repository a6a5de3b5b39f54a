"""Codes that a child can read off paper and type."""

import re
import secrets
import unicodedata

# No 0/O/Q, 1/I/L, 2/Z, 5/S, 8/B or U/V, and no vowels to spell words with.
ALPHABET = "34679CDFGHJKMNPRTWXY"
PERSONAL_LENGTH = 15  # 64 bits


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def personal_code() -> str:
    return new_code(PERSONAL_LENGTH)


def tidy(typed: str) -> str:
    """The code without its spaces and dashes. From a pasted link, the last part counts."""
    text = unicodedata.normalize("NFKC", typed[:200]).strip().rstrip("/")
    return re.sub(r"[\W_]", "", re.split("[/#]", text)[-1]).upper()


def grouped(code: str) -> str:
    size = 4 if len(code) % 4 == 0 else 3
    return "-".join(code[start : start + size] for start in range(0, len(code), size))
