"""The languages on offer, each known by its two letters."""

import re

from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation.trans_real import parse_accept_lang_header

from speedsite.web.http.typed import cleaned

NAMES: dict[str, str] = dict(settings.LANGUAGES)
ENGLISH = "en"


def read_language(typed: str) -> str:
    """From `es`, `ES`, `es-MX` or `es.`. Empty if it is none of ours."""
    if not typed or typed in NAMES:
        return typed
    letters = re.search("[a-z]+", cleaned(typed[:40]).lower())
    return letters[0] if letters and letters[0] in NAMES else ""


def browsers_language(accept_language: str) -> str:
    wishes = (tag for tag, weight in parse_accept_lang_header(accept_language) if weight)
    return next(filter(None, map(read_language, wishes)), ENGLISH)


def locale_of(language: str) -> str:
    """What to give Django, whose plain English has American dates."""
    return settings.LANGUAGE_CODE if language == ENGLISH else language


def current_language() -> str:
    return get_language().partition("-")[0]
