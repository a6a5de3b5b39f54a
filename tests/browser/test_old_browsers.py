from playwright.sync_api import expect

from tests.support.browser import HOST

TOO_OLD = "This browser is too old for this site"


def without_has(route):
    """A browser treats a selector that it does not know as it treats a made-up one."""
    styles = route.fetch(url=route.request.url.replace(HOST, "127.0.0.1")).text()
    route.fulfill(body=styles.replace(":has(", ":unknown("), content_type="text/css")


def test_only_a_browser_below_the_floor_is_told_so(visit):
    page = visit("/learn/aces/")
    expect(page.get_by_text(TOO_OLD)).to_be_hidden()
    page.route("**/*.css", without_has)
    for address in ("/", "/embed/learn/aces/"):
        page.goto(address)
        expect(page.get_by_text(TOO_OLD)).to_be_in_viewport(ratio=1)
