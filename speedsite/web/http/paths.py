"""Addresses on this site: making one, changing it, and checking one that a request gave."""

from collections.abc import Hashable
from functools import lru_cache
from urllib.parse import urlencode, urlsplit

from django.http import HttpRequest
from django.urls import get_script_prefix, reverse
from django.utils.http import url_has_allowed_host_and_scheme

LONGEST_ADDRESS = 2000


def url(name: str, *args: Hashable) -> str:
    """As `reverse`, remembered."""
    return _url_under(get_script_prefix(), name, args)


@lru_cache(maxsize=4096)
def _url_under(script_prefix: str, name: str, args: tuple[Hashable, ...]) -> str:
    return reverse(name, args=args)


def with_parameter(address: str, name: str, value: str) -> str:
    """An empty value takes the parameter out. The others stay exactly as they were written."""
    parts = urlsplit(address)
    query = [one for one in parts.query.split("&") if one.partition("=")[0] not in ("", name)]
    given = [urlencode({name: value})] if value else []
    return parts._replace(query="&".join(query + given)).geturl()


def own_address(request: HttpRequest, address: str) -> str:
    """Its path and query, or nothing if it leads off this site."""
    if len(address) > LONGEST_ADDRESS or not _is_on(address, request.META.get("HTTP_HOST", "")):
        return ""
    local = urlsplit(address)._replace(scheme="", netloc="").geturl()
    return local if local.startswith("/") and _is_on(local, "") else ""


def _is_on(address: str, host: str) -> bool:
    return url_has_allowed_host_and_scheme(address, {host})
