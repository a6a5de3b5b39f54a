"""Nouns that a translator can put in whichever form their sentence needs.

A noun's message lists its forms after the plain one: `king | the: the king`. A sentence asks for
one by name: `%(card.the)s`, or `%(card.The)s` for a capital. Each language names its own forms, so
German has `%(top.dat)s` where English has `%(top.the)s`.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Self

from django.utils.text import capfirst


class Noun(str):
    """Reads as its plain form."""

    forms: dict[str, str]

    def __new__(cls, message: str) -> Self:
        plain, *others = (part.strip() for part in message.split("|"))
        self = super().__new__(cls, plain)
        self.forms = {"plain": plain} | dict(one.split(": ", 1) for one in others)
        return self


@lru_cache(maxsize=4096)
def noun(message: str) -> Noun:
    """From a message that is already translated."""
    return Noun(message)


class _Facts(dict[str, object]):
    def __missing__(self, key: str) -> str:
        name, dot, form = key.partition(".")
        if not dot:
            raise KeyError(key)
        fact = self[name]
        words = fact.forms.get(form.lower(), fact) if isinstance(fact, Noun) else str(fact)
        return capfirst(words) or "" if form[0].isupper() else words


def fill(sentence: str, facts: Mapping[str, object]) -> str:
    """Like `sentence % facts`. A fact that lacks the form asked for is given plain."""
    return sentence % _Facts(facts)
