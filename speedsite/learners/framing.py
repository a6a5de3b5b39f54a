import re

from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import set_script_prefix
from django.views.decorators.clickjacking import xframe_options_exempt

from speedsite.learners.identity import visitor
from speedsite.learners.middleware import Handler

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'"
EMBED = "/embed"
EMBEDDABLE = re.compile(r"/(learn|puzzles|practice|play)(/|$)")


def framing(get_response: Handler) -> Handler:
    """Serve /embed/x as /x for a frame, and forbid framing anything else."""
    framed = xframe_options_exempt(get_response)

    def embed(request: HttpRequest) -> HttpResponseBase:
        request.path_info = request.path_info.removeprefix(EMBED)
        if not EMBEDDABLE.match(request.path_info):
            raise Http404
        visitor(request).embedded = True
        request.COOKIES = {}
        # The script prefix keeps every link inside /embed/.
        set_script_prefix(EMBED)
        try:
            return framed(request)
        finally:
            set_script_prefix("/")

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path_info.startswith(f"{EMBED}/"):
            response, policy = embed(request), POLICY
        else:
            response, policy = get_response(request), f"{POLICY}; frame-ancestors 'none'"
        response["Content-Security-Policy"] = policy
        return response

    return middleware
