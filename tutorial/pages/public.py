"""What search engines and link previews may see. A page is private unless it is listed here."""

from collections.abc import Iterable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse

from speedsite.web.addresses import public_address
from speedsite.web.framing import is_embedded
from tutorial.classroom.ready_plans import PLANS
from tutorial.lessons.course import LESSONS

PLAIN_PAGES = (
    "home",
    "course",
    "puzzles",
    "archive",
    "training",
    "sprint",
    "editor",
    "opponents",
    "practice",
    "together",
    "friend",
    "rules",
    "rules-card",
    "pairs",
    "teach",
    "privacy",
)
"""Public only at their bare address: a sprint's code, for one, leads to somebody's score."""
SLUGS: dict[str, Iterable[str]] = {"lesson": LESSONS, "run-sheet": PLANS}
FOUND_BY_LINKS = {
    "step": "/learn/*/*/",
    "day": "/puzzles/daily/*/",
    "daily": "/puzzles/daily/*/*/",
}
"""Too many for the sitemap, so robots.txt has a pattern for each."""


def is_public(request: HttpRequest) -> bool:
    """Any other part of a query may name an attempt, a match or a class's link."""
    page = request.resolver_match
    if page is None or is_embedded(request) or request.GET.keys() - {"lang"}:
        return False
    if page.url_name in PLAIN_PAGES:
        return "<" not in page.route
    return page.url_name in SLUGS or page.url_name in FOUND_BY_LINKS


def preview(request: HttpRequest) -> dict[str, str]:
    """For every page's head, which says noindex where there is no picture."""
    if not is_public(request):
        return {}
    return {"preview_image": public_address(request, static("pages/art/preview.jpg")).url}


def robots(request: HttpRequest) -> HttpResponse:
    """Names only what is allowed, so that it tells nobody where the private pages are."""
    pages = (*_addresses(), *FOUND_BY_LINKS.values())
    allowed = [settings.STATIC_URL, "/art/", reverse("sitemap")]
    allowed += [page + end for page in pages for end in ("$", "?lang=")]
    lines = [
        "User-agent: *",
        *(f"Allow: {one}" for one in allowed),
        "Disallow: /",
        f"Sitemap: {public_address(request, reverse('sitemap')).url}",
    ]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain; charset=utf-8")


def sitemap(request: HttpRequest) -> HttpResponse:
    site = public_address(request, "").url
    queries = {"x-default": ""} | {code: f"?lang={code}" for code, _name in settings.LANGUAGES}
    context = {"pages": [site + page for page in _addresses()], "queries": queries}
    return render(request, "pages/sitemap.xml", context, content_type="application/xml")


def _addresses() -> list[str]:
    return [
        *map(reverse, PLAIN_PAGES),
        *(reverse(name, args=[slug]) for name, slugs in SLUGS.items() for slug in slugs),
    ]
