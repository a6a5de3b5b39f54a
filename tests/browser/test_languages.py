import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, Board
from tests.support.tour import PICKER, PUZZLE


def pick(page, name, language):
    page.locator(PICKER).tap()
    page.get_by_role("button", name=name).tap()
    expect(page.locator("html")).to_have_attribute("lang", language)


def test_the_picker_needs_no_script(visit):
    page = visit("/nowhere/", java_script_enabled=False)
    pick(page, "العربية", "ar")
    assert page.url.endswith("/nowhere/")


@pytest.mark.parametrize("prefix", ["", "/embed"])
def test_the_game_goes_on_in_the_picked_language(visit, prefix):
    page = visit(prefix + PUZZLE)
    Board(page).play("6S", 0)
    pick(page, "Українська", "uk")
    expect(page.locator('[data-zone="centre"] [data-card="6S"]')).to_be_visible()
    page.context.new_page().goto("/?lang=de")
    with page.expect_response("**/play/**") as move:
        Board(page).play("7C", 0)
    assert move.value.headers["content-language"] == "uk"


def test_a_plain_link_in_an_embed_keeps_the_language(visit):
    page = visit("/embed/learn/?lang=es")
    page.locator('main a[href^="/embed/learn/"]').first.tap()
    page.locator("#board").wait_for()
    expect(page.locator("html")).to_have_attribute("lang", "es")


@pytest.mark.parametrize("language", ["en", "uk"])
def test_the_top_links_stay_on_one_line(visit, language):
    page = visit(f"/privacy/?lang={language}", LAPTOP)
    for width in (320, 385, 448, 480, 561, 720, 741):
        page.set_viewport_size({"width": width, "height": 600})
        links = page.locator(".sections a:visible")
        assert len(set(links.evaluate_all("all => all.map(one => one.offsetTop)"))) == 1, width
