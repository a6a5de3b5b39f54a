"""The short way to `/play/` and its news, past all that only a page needs.

It leaves out the search of the URLs, the CSRF token (an embed has none) and X-Frame-Options (the
content policy says the same). Its guards are the pages' own.
"""

from collections.abc import Callable

from django.http import HttpResponseBase
from django.urls import resolve, reverse

from speedsite.web.http.exchange import Handler
from speedsite.web.server.errors import REFUSALS, refusal
from tutorial.classroom.visitors.desk import ClassRequest
from tutorial.classroom.visitors.door import admit_move


def short_way(to_a_page: Handler) -> Callable[[ClassRequest], HttpResponseBase]:
    matches = {path: resolve(path) for path in (reverse("play"), reverse("news"))}

    def middleware(request: ClassRequest) -> HttpResponseBase:
        if request.method != "POST" or request.path_info not in matches:
            return to_a_page(request)
        request.resolver_match = match = matches[request.path_info]
        try:
            admit_move(request)
            board: HttpResponseBase = match.func(request)
        except REFUSALS as error:
            return refusal(request, error)
        return board

    return middleware
