"""Text that may run the other way from the sentence round it."""

from unicodedata import bidirectional

from django.utils.translation import get_language_bidi


def isolated(typed: object) -> str:
    """Like `<bdi>`, for a place in a sentence. The unseen marks are added only where they act."""
    text = str(typed)
    is_mixed = get_language_bidi() or any(bidirectional(one) in ("R", "AL") for one in text)
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if is_mixed else text
