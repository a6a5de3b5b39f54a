"""A link that a chat app or a typist has bent still opens its page."""

import re
from string import punctuation
from urllib.parse import quote, quote_plus, unquote_plus

from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils.encoding import escape_uri_path
from django.utils.http import escape_leading_slashes

from speedsite.web.http.exchange import Handler, is_from_script
from speedsite.web.http.paths import LONGEST_ADDRESS
from speedsite.web.http.typed import trimmed_path, trimmed_query


def mend_links(get_response: Handler) -> Handler:
    """Redirect, so that no view or script meets the bent address, and none is passed on."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not _is_a_visit(request) or len(request.get_full_path()) > LONGEST_ADDRESS:
            return get_response(request)
        # WSGI gives the query's bytes as Latin-1.
        sent = quote(request.META.get("QUERY_STRING", "").encode("latin-1"), safe=punctuation)
        path, query = trimmed_path(request.path), _without_punctuation(sent)
        if (path, query) != (request.path, sent):
            return _redirect(path, query)
        response = get_response(request)
        # Children type capitals, and phones add them.
        is_lost = response.status_code == 404 and not request.resolver_match
        if is_lost and path != path.lower() and _is_page(path.lower()):
            return _redirect(path.lower(), query)
        return response

    return middleware


def _is_a_visit(request: HttpRequest) -> bool:
    return request.method in ("GET", "HEAD") and not is_from_script(request)


def _without_punctuation(query: str) -> str:
    """Only the last value is touched. The rest stays exactly as it was written."""
    last = re.split("[&=]", query)[-1]
    value = unquote_plus(last)
    kept = trimmed_query(value)
    return query if kept == value else query.removesuffix(last) + quote_plus(kept, safe=",/")


def _is_page(path: str) -> bool:
    return bool(is_valid_path(path) or is_valid_path(f"{path}/"))


def _redirect(path: str, query: str) -> HttpResponseRedirect:
    # Two slashes at the start would name another site.
    address = escape_leading_slashes(escape_uri_path(path))
    return HttpResponseRedirect(f"{address}?{query}" if query else address)
