"""What a request says about its language, and the cookies that remember it."""

import time
from enum import StrEnum
from typing import NamedTuple, Self
from urllib.parse import parse_qsl, urlsplit

from django.http import HttpRequest, HttpResponseBase
from django.utils import translation

from speedsite.languages.offered import (
    NAMES,
    browsers_language,
    current_language,
    locale_of,
    read_language,
)
from speedsite.web.http.exchange import set_cookie
from speedsite.web.http.framing import is_embedded
from speedsite.web.http.paths import with_parameter

PARAMETER = "lang"
FOR_OTHERS = "in"
"""Names the language of what a page prints or shares, and leaves the reader's own alone."""
LINKED_COOKIE = "language"
PICKED_COOKIE = "language-picked"
FRESH_SECONDS = 600
"""Long enough to find a card and type its code."""


class Whose(StrEnum):
    """For whom a page's picker chooses."""

    DEVICE = ""
    PUPIL = "pupil"
    NEWCOMER = "newcomer"
    """Whoever signs in next."""


class Pick(NamedTuple):
    """A language from the picker, which the device keeps for want of a pupil to keep it for."""

    language: str = ""
    is_fresh: bool = False
    for_newcomer: bool = False

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        match request.COOKIES.get(PICKED_COOKIE, "").split("."):
            case [language, made, whose] if language in NAMES and made.isdecimal():
                is_fresh = time.time() - float(made) < FRESH_SECONDS
                return cls(language, is_fresh, whose == Whose.NEWCOMER)
        return cls()


def keep_pick(response: HttpResponseBase, language: str, *, for_newcomer: bool) -> None:
    whose = Whose.NEWCOMER if for_newcomer else Whose.DEVICE
    set_cookie(response, PICKED_COOKIE, f"{language}.{int(time.time())}.{whose}")


def drop_pick(request: HttpRequest, response: HttpResponseBase) -> None:
    if PICKED_COOKIE in request.COOKIES:
        set_cookie(response, PICKED_COOKIE, "", seconds=0)


def offer_pick(request: HttpRequest, whose: Whose) -> None:
    vars(request)["whose_pick"] = whose


def whose_pick(request: HttpRequest) -> Whose:
    whose: Whose = vars(request).get("whose_pick", Whose.DEVICE)
    return whose


def named_language(request: HttpRequest) -> str:
    return read_language(request.GET.get(PARAMETER, ""))


def pages_language(request: HttpRequest) -> str:
    """An open page's script sends it, so that a change elsewhere never leaves it in two."""
    return read_language(request.META.get("HTTP_PAGE_LANGUAGE", ""))


def asked_language(request: HttpRequest) -> str:
    return pages_language(request) or named_language(request)


def language_for_others(request: HttpRequest) -> str:
    return read_language(request.GET.get(FOR_OTHERS, ""))


def paper_locale(request: HttpRequest, usual: str = "") -> str:
    return locale_of(language_for_others(request) or usual or current_language())


def passed_on(request: HttpRequest, address: str) -> str:
    """An address to share, naming the language that the page was asked to give it."""
    return in_language(address, language_for_others(request))


def devices_language(request: HttpRequest) -> str:
    remembered = "" if is_embedded(request) else _remembered(request)
    return remembered or browsers_language(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))


def speak(language: str) -> None:
    """For the rest of this request."""
    translation.activate(locale_of(language))


def language_in(address: str) -> str:
    return read_language(dict(parse_qsl(urlsplit(address).query)).get(PARAMETER, ""))


def in_language(address: str, language: str) -> str:
    return with_parameter(address, PARAMETER, language)


def _remembered(request: HttpRequest) -> str:
    return Pick.of(request).language or read_language(request.COOKIES.get(LINKED_COOKIE, ""))
