from django.http import HttpResponseBase
from django.utils import translation
from django.utils.cache import patch_vary_headers

from speedsite.languages import choice
from speedsite.web.cookies import set_cookie
from speedsite.web.framing import is_embedded
from speedsite.web.requests import Handler, Request


def language(get_response: Handler) -> Handler:
    """Answer in the language that the address names, or else in the device's."""

    def middleware(request: Request) -> HttpResponseBase:
        named = choice.named_language(request)
        choice.speak(named or choice.devices_language(request))
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/"):
            response["Content-Language"] = translation.get_language()
            if request.method != "POST":
                patch_vary_headers(response, ("Accept-Language", "Cookie"))
                if named and not request.htmx:
                    _pass_on(named, request, response)
        translation.deactivate()
        return response

    return middleware


def _pass_on(named: str, request: Request, response: HttpResponseBase) -> None:
    if onward := response.get("Location"):
        response["Location"] = choice.in_language(onward, named)
    elif not is_embedded(request):
        set_cookie(response, choice.LINKED_COOKIE, named)
        choice.drop_pick(request, response)
