"""Lists of words, joined as the language joins them."""

from collections.abc import Iterable

from django.utils.translation import pgettext


def comma_list(items: Iterable[object]) -> str:
    # Translators: Goes between the items of a list. Keep the space.
    return pgettext("list", ", ").join(map(str, items))
