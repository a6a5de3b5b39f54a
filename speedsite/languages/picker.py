"""Where the controls that choose a language lead."""

from django.http import HttpRequest

from speedsite.languages import choice
from speedsite.languages.offered import NAMES, current_language
from speedsite.web.http.framing import is_embedded
from speedsite.web.http.paths import own_address, with_parameter


def way_back(request: HttpRequest, attempt_id: str | None) -> str:
    """The page to show again once a language has been picked."""
    if request.method == "POST":
        return own_address(request, request.headers.get("Referer", "")) or "/"
    page = request.get_full_path()
    if attempt_id and is_embedded(request):
        # With no learner, only its address can find the game again.
        return with_parameter(page, "attempt", attempt_id)
    return page


def links_for_others(
    request: HttpRequest, unnamed: str
) -> tuple[str, str, list[tuple[str, str, str]]]:
    """The language of what this page prints or shares, its name, and a link to choose each."""
    chosen = choice.language_for_others(request) or ("" if unnamed else current_language())
    names = ({"": unnamed} if unnamed else {}) | NAMES
    page = request.get_full_path()
    links = [
        (code, name, with_parameter(page, choice.FOR_OTHERS, code)) for code, name in names.items()
    ]
    return chosen, names[chosen], links
