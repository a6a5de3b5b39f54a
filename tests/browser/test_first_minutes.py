from io import BytesIO
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from speedsite.storage import joined
from tests.browser.test_course import follow_the_hints
from tests.support.browser import LAPTOP, Board

STATIC = Path(__file__).parents[2] / "static"
_UNDER_THE_FINGER = """() => {
  const box = document.querySelector(".finger").getBoundingClientRect();
  return document.elementFromPoint(box.x + 13, box.y).closest("[id]:not(input)").id;
}"""


def test_a_child_who_only_copies_the_ghost_hand_wins_and_goes_on(visit):
    page = visit("/", reduced_motion="reduce")
    for expected in ("hand-0", "centre-0", "go-next"):
        page.wait_for_function(f"() => ({_UNDER_THE_FINGER})() === '{expected}'")
        page.locator(f"#{expected}").tap()
    page.wait_for_url("**/learn/first-race/down/")


@pytest.mark.parametrize(("pile", "outcome"), [(0, ".banner"), (1, ".strip")])
def test_a_card_dragged_on_the_home_page_is_played_once_and_opens_the_lesson(visit, pile, outcome):
    page, posts = visit("/"), []
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    Board(page).drag("6H", Board(page).pile(pile), touch=True)
    page.wait_for_url("**/learn/first-race/up/*", wait_until="networkidle")
    expect(page.locator(outcome)).to_be_visible()
    page.go_back(wait_until="networkidle")
    expect(page.get_by_role("link", name="Continue")).to_be_visible()
    assert len(posts) == 1


@pytest.mark.parametrize(("status", "words"), [(None, "No connection"), (503, "Cannot save yet")])
def test_the_home_pages_move_waits_for_the_site_and_then_opens_the_lesson(visit, status, words):
    page = visit("/")
    if status:
        page.route("**/play/", lambda route: route.fulfill(status=status))
    page.context.set_offline(not status)
    Board(page).drag("6H", Board(page).pile(0), touch=True)
    expect(page.get_by_text(words)).to_be_in_viewport()
    page.unroute("**/play/")
    page.context.set_offline(False)
    page.wait_for_url("**/learn/first-race/up/*")
    expect(page.locator(".banner")).to_be_visible()


def test_the_ghost_hand_travels_from_the_card_to_the_pile(visit):
    page = visit("/learn/first-race/")
    for place in ("hand-0", "centre-0", "hand-0"):
        page.wait_for_function(f"() => ({_UNDER_THE_FINGER})() === '{place}'")


def test_sound_is_fetched_and_heard_only_once_it_is_switched_on(visit):
    page = visit("/learn/first-race/")
    page.add_init_script("window.tones = 0; OscillatorNode.prototype.stop = () => tones++")
    page.get_by_label("More").tap()
    with page.expect_response("**/games/sound.*"):
        page.get_by_label("Sound").check()
    page.goto("/learn/first-race/down/", wait_until="networkidle")
    Board(page).play("3C", 1)
    page.wait_for_function("() => tones > 0")


def test_the_certificate_prints_on_one_page(visit):
    page = visit("/learn/check/", LAPTOP | {"has_touch": True}, reduced_motion="reduce")
    for step in ("fits", "ace", "short-hand", "flip-or-play", "chain", "score"):
        page.goto(f"/learn/check/{step}/")
        follow_the_hints(page)
    page.goto("/learn/certificate/")
    expect(page.get_by_role("button", name="Print")).to_be_visible()
    for paper in ("A4", "Letter"):
        (sheet,) = PdfReader(BytesIO(page.pdf(format=paper))).pages
        assert "Name" in sheet.extract_text() and "Print" not in sheet.extract_text()


def test_styles_are_served_with_every_rule_as_written(visit):
    page = visit("/")
    rules_of = """(text) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
      const evenly = (css) => css.replace(/\\s+/g, " ").replace(/([,:]) /g, "$1");
      return [...sheet.cssRules].map((rule) => evenly(rule.cssText));
    }"""
    for source in STATIC.rglob("*.css"):
        address = f"/static/{source.relative_to(STATIC)}"
        served = page.evaluate("async (address) => (await fetch(address)).text()", address)
        assert "/*" not in served
        assert page.evaluate(rules_of, served) == page.evaluate(rules_of, joined(source))
