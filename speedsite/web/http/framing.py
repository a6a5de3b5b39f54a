import re

from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import set_script_prefix

from speedsite.web.http.exchange import Handler

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'"
EMBED = "/embed"
EMBEDDABLE = re.compile(r"/(learn|puzzles|drill|practice|together|play|languages)(/|$)")


def is_embedded(request: HttpRequest) -> bool:
    return request.path.startswith(f"{EMBED}/")


def framing_context(request: HttpRequest) -> dict[str, bool]:
    return {"embedded": is_embedded(request)}


def framing(get_response: Handler) -> Handler:
    """Serve /embed/x as /x for a frame, and forbid framing anything else."""

    def embed(request: HttpRequest) -> HttpResponseBase:
        request.path_info = request.path_info.removeprefix(EMBED)
        if not EMBEDDABLE.match(request.path_info):
            raise Http404
        request.COOKIES = {}
        # The script prefix keeps every link inside /embed/.
        set_script_prefix(EMBED)
        try:
            response = get_response(request)
        finally:
            set_script_prefix("/")
        del response["X-Frame-Options"]
        return response

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if is_embedded(request):
            response, policy = embed(request), POLICY
        else:
            response, policy = get_response(request), f"{POLICY}; frame-ancestors 'none'"
        response["Content-Security-Policy"] = policy
        return response

    return middleware
