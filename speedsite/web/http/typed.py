"""Text as keyboards and chat apps leave it."""

import re
import unicodedata
from collections.abc import Callable
from itertools import dropwhile


def cleaned(typed: str) -> str:
    """With Western digits, no wide letters, and none of the invisible marks that set direction."""
    text = unicodedata.normalize("NFKC", typed)
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def link_in(typed: str) -> str:
    """The link alone, without the sentence, brackets or full stop that came with it."""
    text = cleaned(typed)
    found = re.search(r"https?://\S+", text, re.IGNORECASE)
    path, mark, query = (found[0] if found else text.strip()).partition("?")
    return trimmed_path(path) + mark + trimmed_query(query)


def trimmed_path(path: str) -> str:
    """Every path of the site ends in a letter, a digit or a slash."""
    return _trimmed(path, lambda letter: letter.isalnum() or letter == "/")


def trimmed_query(query: str) -> str:
    """A query may also end in an empty value, or in a symbol such as ♠ with its emoji mark."""

    def may_end(letter: str) -> bool:
        return letter.isalnum() or letter in "/=" or unicodedata.category(letter) in ("So", "Mn")

    return _trimmed(query, may_end)


def _trimmed(text: str, may_end: Callable[[str], bool]) -> str:
    return "".join(dropwhile(lambda letter: not may_end(letter), reversed(text)))[::-1]
