from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.utils import translation
from django.utils.cache import patch_vary_headers

from speedsite.languages import choice
from speedsite.web.http.exchange import Handler, is_from_script, set_cookie
from speedsite.web.http.framing import EMBED, is_embedded
from speedsite.web.http.paths import own_address


def language(get_response: Handler) -> Handler:
    """Answer in the language that the request asks for, or else in the device's."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        asked = choice.asked_language(request)
        if not asked and (earlier := _frames_language(request)):
            return HttpResponseRedirect(choice.in_language(request.get_full_path(), earlier))
        choice.speak(asked or choice.devices_language(request))
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/"):
            response["Content-Language"] = translation.get_language()
            if request.method != "POST":
                patch_vary_headers(response, ("Accept-Language", "Cookie"))
            if not is_from_script(request) and (named := choice.named_language(request)):
                _pass_on(named, request, response)
        translation.deactivate()
        return response

    return middleware


def _frames_language(request: HttpRequest) -> str:
    """An embed has no cookies, so a page takes the language of the one that led to it."""
    if request.method != "GET" or not is_embedded(request):
        return ""
    earlier = own_address(request, request.headers.get("Referer", ""))
    return choice.language_in(earlier) if earlier.startswith(f"{EMBED}/") else ""


def _pass_on(named: str, request: HttpRequest, response: HttpResponseBase) -> None:
    if onward := response.get("Location"):
        response["Location"] = choice.in_language(onward, named)
    elif not is_embedded(request):
        set_cookie(response, choice.LINKED_COOKIE, named)
        choice.forget_choice(request, response)
