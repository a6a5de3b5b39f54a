from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

from django.utils.translation import get_language

Given = ParamSpec("Given")
Words = TypeVar("Words")


def once_a_language(most: int) -> Callable[[Callable[Given, Words]], Callable[Given, Words]]:
    """As `lru_cache`, for a function that answers in the reader's language."""

    def remember(function: Callable[Given, Words]) -> Callable[Given, Words]:
        @lru_cache(maxsize=most)
        @wraps(function)
        def in_language(_language: str, /, *args: Given.args, **named: Given.kwargs) -> Words:
            return function(*args, **named)

        @wraps(in_language)
        def remembered(*args: Given.args, **named: Given.kwargs) -> Words:
            return in_language(get_language(), *args, **named)  # type: ignore[arg-type]

        return remembered

    return remember
