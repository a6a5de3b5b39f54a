"""Settings that real people have: forced colours, large type, other keyboards and no cookies."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser import FLAGS, HOST, LAPTOP, PHONE, Board
from tests.support.tour import PLAIN_PAGES

CHAIN = "/learn/chains/both-piles/"
HARD = (
    "/puzzles/position/?hand=7S,2C,2D,2H,2S&piles=6D,JC"
    "&draw=8H,9D,TS,3C,3D,3H,3S,4C,4D,4H,4S,5C,5D,5H,5S"
)
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 560}}
UNKEPT = "Cookies are off, so your progress is not kept."

COVERED_CARDS = """(selector) => {
  const covers = [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
  return [...document.querySelectorAll(".felt [data-card]")].filter((card) => {
    const box = card.getBoundingClientRect();
    return covers.some((cover) => box.left < cover.right && cover.left < box.right
      && box.top < cover.bottom && cover.top < box.bottom);
  }).map((card) => card.dataset.card);
}"""


def style(page, selector, name, pseudo=None):
    return page.locator(selector).first.evaluate(
        "(one, [name, pseudo]) => getComputedStyle(one, pseudo).getPropertyValue(name)",
        [name, pseudo],
    )


def with_large_font(page):
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 32}})
    return page


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_forced_colours_leave_the_cards_and_their_marks_and_show_the_dots(visit, theme):
    page = visit(CHAIN, color_scheme=theme)
    board = Board(page)
    for _stage in range(3):
        board.press("hint")
    board.card("QS").tap()

    def looks():
        return [
            style(page, ".felt .card", "background-color"),
            style(page, ".felt", "background-image"),
            style(page, ".glow", "box-shadow", "::before"),
            style(page, ".card:has(:checked)", "outline-color"),
            style(page, ".wheel text", "fill"),
            style(page, ".wheel circle", "fill"),
        ]

    usual = looks()
    page.emulate_media(forced_colors="active")
    assert looks() == usual
    dots = (".dots .past", ".dots .here", ".dots i:not([class])")
    assert len({style(page, one, "background-color") for one in dots}) == 3
    assert style(page, dots[2], "border-top-width") == "1px"


@pytest.mark.parametrize("font", ["usual", "large"])
def test_no_notice_covers_a_card_of_a_long_puzzle(visit, font):
    page = visit("/", SMALL_PHONE, reduced_motion="reduce")
    if font == "large":
        with_large_font(page)
    page.goto(HARD)
    board = Board(page)
    for act in (lambda: board.play("2C", 1), *[lambda: board.press("hint")] * 3):
        act()
        expect(page.locator(".notice")).to_be_in_viewport(ratio=0.99)
        assert page.evaluate(COVERED_CARDS, ".notice, .notice .wheel") == []
        assert board.fits_the_screen()


def test_no_page_scrolls_sideways_in_large_type(visit):
    page = with_large_font(visit("/", SMALL_PHONE))
    too_wide = []
    for address in PLAIN_PAGES:
        page.goto(address)
        if page.evaluate("document.documentElement.scrollWidth") > 360:
            too_wide.append(address)
    assert too_wide == []


@pytest.mark.parametrize(("layout", "keys"), [("classic", "CV"), ("four-stacks", "CVBM")])
def test_the_piles_keys_are_no_ranks_and_the_help_names_them(visit, layout, keys):
    page = visit(f"/practice/?layout={layout}&pace=wait", LAPTOP)
    Board(page).press("start")
    assert [pile.get_attribute("data-key") for pile in page.locator("[data-pile]").all()] == [*keys]
    page.get_by_label("More").click()
    assert set(keys) <= set(page.locator("kbd").all_inner_texts())
    expect(page.get_by_label("Keyboard shortcuts")).to_be_visible()


@pytest.mark.parametrize(
    "presses",
    [
        [("1", "Digit1"), ("\N{CYRILLIC SMALL LETTER ES}", "KeyC")],
        [
            ("\N{ARABIC-INDIC DIGIT ONE}", "Digit1"),
            ("\N{ARABIC LETTER WAW WITH HAMZA ABOVE}", "KeyC"),
        ],
        [("&", "Digit1"), ("c", "KeyC")],
        [("1", "Numpad1"), ("c", "KeyI")],
    ],
    ids=["Russian", "Arabic", "French", "Dvorak"],
)
def test_keys_work_on_other_layouts(visit, presses):
    page = visit(CHAIN, LAPTOP)
    board, session = Board(page), page.context.new_cdp_session(page)
    with board.answered():
        for key, code in presses:
            session.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    assert board.look()["tops"][0] == "3D"


def test_a_phone_gets_no_keyboard_help(visit):
    page = visit(CHAIN)
    page.get_by_label("More").tap()
    expect(page.get_by_text("Share this step")).to_be_visible()
    expect(page.locator(".keys")).to_be_hidden()


def test_a_swipe_on_the_felt_is_not_the_browsers_to_take(visit):
    page = visit(CHAIN)
    page.evaluate("""() => {
      for (const type of ["pointerup", "pointercancel"]) {
        addEventListener(type, () => { window.ending = type; });
      }
    }""")
    felt, session = page.locator(".felt").bounding_box(), page.context.new_cdp_session(page)
    for step in range(8):
        point = {"x": felt["x"] + 20, "y": felt["y"] + 20 + step * 25}
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert page.wait_for_function("() => window.ending").json_value() == "pointerup"
    assert style(page, "html", "overscroll-behavior-y") == "none"


def test_a_browser_that_blocks_cookies_is_told_on_arrival(browser, server, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    with browser.browser_type.launch_persistent_context(
        tmp_path,
        executable_path=shutil.which("chromium"),
        args=FLAGS,
        base_url=f"http://{HOST}:{server.port}",
        **SMALL_PHONE,
    ) as context:
        page = context.new_page()
        for address in ("/learn/", "/progress/", HARD):
            page.goto(address)
            expect(page.get_by_text(UNKEPT)).to_be_in_viewport()
        Board(page).play("7S", 0)
        assert page.evaluate(COVERED_CARDS, ".unkept") == []
        assert Board(page).fits_the_screen()
        page.goto(f"/embed{CHAIN}")
        Board(page).play("3D", 0)
        expect(page.get_by_text(UNKEPT)).to_have_count(0)


@pytest.mark.parametrize("is_kept", [True, False])
def test_a_move_that_arrives_with_no_cookie_is_told_too(visit, is_kept):
    page = visit(CHAIN)
    expect(page.get_by_text(UNKEPT)).to_be_hidden()
    if not is_kept:
        page.context.clear_cookies()
    Board(page).play("3D", 0)
    expect(page.get_by_text(UNKEPT)).to_be_visible(visible=not is_kept)
