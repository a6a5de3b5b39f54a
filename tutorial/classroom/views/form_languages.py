"""The languages that a teacher's form carries from its page, in hidden fields."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from speedsite.languages import choice
from speedsite.languages.offered import read_language
from speedsite.web.http.paths import with_parameter


def speak_as_drawn(request: HttpRequest) -> None:
    """Whatever was picked since, or words that the form suggested would be taken for typed ones."""
    if language := read_language(request.POST.get("drawn-in", "")):
        choice.speak(language)


def back_to_sharing(request: HttpRequest, page: str, code: str) -> HttpResponse:
    """To one of a link's pages, whose QR code must go on naming the language chosen for it."""
    language = read_language(request.POST.get(choice.FOR_OTHERS, ""))
    return redirect(with_parameter(reverse(page, args=[code]), choice.FOR_OTHERS, language))
