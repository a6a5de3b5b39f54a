from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from speedsite.languages import choice
from speedsite.languages.offered import read_language
from speedsite.web.guards.access import page
from speedsite.web.guards.refusals import require_own_origin
from speedsite.web.http.framing import is_embedded
from speedsite.web.http.paths import own_address


@page(picked="always")
@csrf_exempt
def languages(
    request: HttpRequest, choose_for_pupil: Callable[[HttpRequest, str, str], bool]
) -> HttpResponse:
    """The picker posts here from every page, even those that can have no CSRF token."""
    if request.method != "POST":
        return render(request, "languages/about.html", {"title": _("Languages")})
    require_own_origin(request)
    back = request.POST.get("next") or request.headers.get("Referer", "")
    back = own_address(request, back) or request.path
    language, whom = read_language(request.POST.get("lang", "")), request.POST.get("for")
    if not language:
        return HttpResponseRedirect(back)
    if is_embedded(request):
        return HttpResponseRedirect(choice.in_language(back, language))
    response = HttpResponseRedirect(choice.in_language(back, ""))
    if not (whom and choose_for_pupil(request, language, whom)):
        choice.remember_choice(response, language)
    return response
