"""What a request says about its language, and the cookies that remember it."""

import time
from typing import NamedTuple, Self
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.http import HttpRequest, HttpResponseBase
from django.utils import translation

from speedsite.languages.offered import browsers_language, locale_of, read_language
from speedsite.web.cookies import set_cookie
from speedsite.web.framing import is_embedded

PARAMETER = "lang"
LINKED_COOKIE = "language"
PICKED_COOKIE = "language-picked"
FRESH_SECONDS = 600
"""Long enough to find a card and type its code."""


class Pick(NamedTuple):
    """A language from the picker, which the device keeps for want of a pupil to keep it for."""

    language: str = ""
    is_fresh: bool = False

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        typed, _dot, made = request.COOKIES.get(PICKED_COOKIE, "").partition(".")
        language = read_language(typed)
        is_fresh = made.isdecimal() and time.time() - float(made) < FRESH_SECONDS
        return cls(language, is_fresh and bool(language))


def keep_pick(response: HttpResponseBase, language: str) -> None:
    set_cookie(response, PICKED_COOKIE, f"{language}.{int(time.time())}")


def drop_pick(request: HttpRequest, response: HttpResponseBase) -> None:
    if PICKED_COOKIE in request.COOKIES:
        set_cookie(response, PICKED_COOKIE, "", seconds=0)


def named_language(request: HttpRequest) -> str:
    return read_language(request.GET.get(PARAMETER, ""))


def devices_language(request: HttpRequest) -> str:
    remembered = "" if is_embedded(request) else _remembered(request)
    return remembered or browsers_language(request.META.get("HTTP_ACCEPT_LANGUAGE", "")[:200])


def speak(language: str) -> None:
    """For the rest of this request."""
    translation.activate(locale_of(language))


def language_in(address: str) -> str:
    return read_language(dict(parse_qsl(urlsplit(address).query)).get(PARAMETER, ""))


def in_language(address: str, language: str) -> str:
    """The same address naming this language, or with "" none."""
    parts = urlsplit(address)
    query = [one for one in parts.query.split("&") if one.partition("=")[0] not in ("", PARAMETER)]
    named = [urlencode({PARAMETER: language})] if language else []
    return parts._replace(query="&".join(query + named)).geturl()


def _remembered(request: HttpRequest) -> str:
    return Pick.of(request).language or read_language(request.COOKIES.get(LINKED_COOKIE, ""))
