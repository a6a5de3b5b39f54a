"""Lists of words, joined as the language joins them."""

from collections.abc import Iterable

from django.utils.translation import pgettext


def and_list(items: Iterable[object]) -> str:
    # Translators: Ends a list. "first" is all that comes before the last item.
    return _ended(pgettext("list", "%(first)s and %(last)s"), items)


def or_list(items: Iterable[object]) -> str:
    # Translators: Ends a list. "first" is all that comes before the last item.
    return _ended(pgettext("list", "%(first)s or %(last)s"), items)


def comma_list(items: Iterable[object]) -> str:
    # Translators: Goes between the items of a list. Keep the space.
    return pgettext("list", ", ").join(map(str, items))


def _ended(pattern: str, items: Iterable[object]) -> str:
    words = list(items)
    if len(words) < 2:
        return comma_list(words)
    return pattern % {"first": comma_list(words[:-1]), "last": words[-1]}
