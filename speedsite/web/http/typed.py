"""Text as keyboards and chat apps leave it."""

import re
import unicodedata


def cleaned(typed: str) -> str:
    """With Western digits, no wide letters, and none of the invisible marks that set direction."""
    text = unicodedata.normalize("NFKC", typed)
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def link_in(typed: str) -> str:
    """The link alone, without the sentence, brackets or full stop that came with it."""
    text = cleaned(typed)
    found = re.search(r"https?://\S+", text, re.IGNORECASE)
    return (found[0] if found else text.strip()).rstrip(".,;:!?)]>\"'”")
