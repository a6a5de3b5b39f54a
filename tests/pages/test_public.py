"""Search engines and link previews see the pages that anyone may, and no other."""

import re
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from django.contrib.staticfiles import finders
from django.urls import get_resolver, resolve

from tests.support.school import Teacher, join
from tutorial.pages.public import is_public

pytestmark = pytest.mark.django_db

SITE = "https://speed.example.org"
# Written out, so that making a route public takes a change here too.
PUBLIC_ROUTES = {
    "", "rules/", "rules/card/", "pairs/", "privacy/", "learn/", "learn/<slug:lesson>/",
    "learn/<slug:lesson>/<slug:step>/", "puzzles/", "puzzles/daily/<slug:day>/",
    "puzzles/daily/<slug:day>/<slug:level>/", "puzzles/archive/", "puzzles/training/",
    "puzzles/sprint/", "puzzles/editor/", "games/", "practice/", "together/", "friend/", "teach/",
    "teach/plan/<slug:slug>/", "drill/",
}  # fmt: skip
NOT_PAGES = {"sitemap.xml", "art/<slug:digest>.svg", "art/<slug:release>/<slug:drawing>.svg"}
SAMPLES = {
    "<slug:lesson>": "aces",
    "<slug:step>": "round-the-corner",
    "<slug:day>": "2026-05-05",
    "<slug:level>": "easy",
    "<slug:slug>": "first-lesson",
    r"<uuid:\w+>": "0f27283f-4ca6-4ff0-85df-582f3e17c34a",
    "<[^>]+>": "1",
}


@pytest.fixture(autouse=True)
def public_site(settings):
    settings.PUBLIC_URL = SITE


def routes(patterns, start=""):
    for one in patterns:
        route = start + str(one.pattern)
        yield from routes(one.url_patterns, route) if hasattr(one, "url_patterns") else [route]


def sample_of(route):
    for part, sample in SAMPLES.items():
        route = re.sub(part, sample, route)
    return f"/{route}"


def may_crawl(robots, address):
    """As RFC 9309 has it: the longest rule that matches decides, and a tie allows."""
    matching = [
        (len(rule), verb == "Allow")
        for verb, rule in re.findall(r"^(Allow|Disallow): (.+)$", robots, re.MULTILINE)
        if re.match(re.escape(rule).replace(r"\*", ".*").replace(r"\$", "$"), address)
    ]
    return max(matching, default=(0, True))[1]


def marks_of(response):
    """Its preview picture, and whether it says noindex."""
    page = BeautifulSoup(response.content, "html.parser")
    picture = page.find("meta", property="og:image")
    return picture and picture["content"], bool(page.select("meta[name=robots][content=noindex]"))


def test_every_route_is_private_unless_it_is_listed(client, rf):
    robots = client.get("/robots.txt").text
    every_route = set(routes(get_resolver().url_patterns))
    assert every_route > PUBLIC_ROUTES
    for route in every_route - NOT_PAGES:
        request = rf.get(address := sample_of(route))
        request.resolver_match = resolve(address)
        assert is_public(request) is (route in PUBLIC_ROUTES), route
        assert may_crawl(robots, address) is (route in PUBLIC_ROUTES), route
        assert not may_crawl(robots, f"/embed{address}")
        response = client.get(address)
        if route in PUBLIC_ROUTES:
            assert marks_of(response) == (f"{SITE}/static/pages/art/preview.jpg", False), route
        elif response.content and "html" in response["Content-Type"]:
            assert marks_of(response) == (None, True), route


def test_a_real_class_and_its_work_are_private(client):
    teacher = Teacher()
    pupil, link = join(teacher.link), teacher.link.get_absolute_url()
    robots = client.get("/robots.txt").text
    for who, address in (
        (teacher, teacher.link_page),
        (teacher, teacher.class_page),
        (pupil, link),
        (pupil, "/embed/learn/aces/"),
        (pupil, f"/learn/aces/?assignment={teacher.link.code}"),
        (pupil, f"/practice/?attempt={'0' * 32}"),
    ):
        response = who.client.get(address)
        assert (response.status_code, *marks_of(response)) == (200, None, True), address
        assert not may_crawl(robots, address)


def test_the_sitemap_has_public_pages_in_each_language_and_robots_may_fetch_them(client):
    robots = client.get("/robots.txt").text
    assert f"Sitemap: {SITE}/sitemap.xml" in robots
    for needed in ("/sitemap.xml", "/static/pages/art/preview.jpg"):
        assert may_crawl(robots, needed)
    assert finders.find("pages/art/preview.jpg")
    listed = {
        loc.text.removeprefix(SITE): {one.get("hreflang"): one.get("href") for one in others}
        for loc, *others in ElementTree.fromstring(client.get("/sitemap.xml").content)
    }
    assert listed["/learn/aces/?lang=uk"] == {"x-default": f"{SITE}/learn/aces/"} | {
        code: f"{SITE}/learn/aces/?lang={code}" for code in ("en", "es", "fr", "de", "uk", "ar")
    }
    for address in listed:
        assert may_crawl(robots, address), address
        if address.endswith("?lang=es"):
            assert marks_of(client.get(address))[1] is False, address
