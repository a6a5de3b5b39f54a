from django.http import HttpResponseBase
from django.utils.cache import add_never_cache_headers

from speedsite.learners.identity import COOKIE, read_uuid, visitor
from speedsite.web.cookies import set_cookie
from speedsite.web.framing import is_embedded
from speedsite.web.requests import Handler, Request


def identity(get_response: Handler) -> Handler:
    """Read the learner from their cookie, and renew it on personal pages."""

    def middleware(request: Request) -> HttpResponseBase:
        who = visitor(request)
        who.presented = read_uuid(request.COOKIES.get(COOKIE, ""))
        response = get_response(request)
        if who.current and not is_embedded(request):
            add_never_cache_headers(response)
            # A background request that answered late would undo what another tab had just set.
            if not request.htmx:
                # A retired id stays in its cookie until a page has told the news.
                is_untold = who.news and response.has_header("Location")
                own = {} if is_untold else {COOKIE: (who.alias or who.current).hex}
                for name, value in (own | who.cookies).items():
                    set_cookie(response, name, value)
        return response

    return middleware
