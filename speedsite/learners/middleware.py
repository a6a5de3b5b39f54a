from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import add_never_cache_headers

from speedsite.learners.identity import COOKIE, visitor
from speedsite.web.http.exchange import Handler, is_from_script, set_cookie
from speedsite.web.http.framing import is_embedded


def renew_cookies(get_response: Handler) -> Handler:
    """On personal pages, which are never cached."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response, who = get_response(request), visitor(request)
        if who.current and not is_embedded(request):
            add_never_cache_headers(response)
            # A background request that answered late would undo what another tab had just set.
            if not is_from_script(request):
                # A retired id stays in its cookie until a page has told the news.
                is_untold = who.news and response.has_header("Location")
                own = {} if is_untold else {COOKIE: (who.alias or who.current).hex}
                for name, value in (own | who.cookies).items():
                    set_cookie(response, name, value)
        return response

    return middleware
