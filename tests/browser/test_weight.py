import pytest

from speedsite.management.commands.makemessages import translated_languages

ICON_BYTES = 700
FIRST_PAGES = [
    "/", "/learn/", "/learn/first-race/", "/learn/first-game/", "/learn/first-race/race/",
    "/puzzles/", "/puzzles/daily/2026-05-05/hard/", "/puzzles/sprint/", "/puzzles/editor/",
    "/drill/",
    "/practice/?pace=3", "/practice/setup/", "/together/", "/rules/", "/teach/",
]  # fmt: skip
# Only a page's own text differs by language, and Cyrillic takes the most bytes.
VISITS = [(address, "uk") for address in FIRST_PAGES]
VISITS += [("/practice/", language) for language in ("en", *translated_languages())]


@pytest.mark.parametrize(("address", "language"), VISITS)
def test_a_first_visit_is_at_most_45_kb_in_12_requests(visit, address, language):
    page, requests = visit("about:blank", locale=language), []
    page.context.on("requestfinished", lambda request: requests.append(request))
    page.goto(address, wait_until="networkidle")
    # The tab's icon counts once, whether or not Playwright reports its request.
    sizes = [one.sizes() for one in requests if "/static/icon." not in one.url]
    weight = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    assert weight + ICON_BYTES <= 45_000
    assert len(sizes) + 1 <= 12
