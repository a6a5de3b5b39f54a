"""Moves made while the line is down, or a moment too late, are neither lost nor punished."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, Board

CHAIN = "/learn/chains/both-piles/"


def go_offline(page, act):
    page.context.set_offline(True)
    act()
    expect(page.locator("#toast")).to_contain_text("No connection")


def test_a_second_check_made_offline_is_sent_and_the_notice_leaves_the_prompt_clear(visit):
    page = visit("/learn/first-game/what-fits/")
    board = Board(page)
    for code in ("5H", "7S"):
        board.card(code).tap()
    go_offline(page, board.action("check").tap)
    notice, prompt = (page.locator(one).bounding_box() for one in ("#toast", "#prompt"))
    assert notice["y"] + notice["height"] <= prompt["y"]
    # As a browser's translator would.
    page.locator("#toast").evaluate("(toast) => { toast.innerHTML = '<font>Pas de ligne</font>'; }")
    board.card("QD").tap()
    board.action("check").tap()
    page.context.set_offline(False)
    expect(page.locator("#board")).to_have_attribute("data-result", "won", timeout=15_000)
    expect(page.locator("#toast")).to_be_empty()


def test_a_second_draw_made_offline_is_no_mistake(visit):
    page = visit("/learn/stuck/draw-first/")
    board = Board(page)
    go_offline(page, board.action("draw").tap)
    page.wait_for_timeout(700)
    with page.expect_response("**/play/", timeout=15_000):
        board.action("draw").tap()
        page.context.set_offline(False)
    board.card("7C").tap()
    page.locator('[data-pile]:has([data-card="6H"])').tap()
    board.wait_for("over")
    # The draw and the play, with no wrong try between them.
    expect(page.locator("#board")).to_have_attribute("data-length", "2")


@pytest.mark.parametrize("address", [CHAIN, "/puzzles/training/"])
def test_a_reload_sends_the_moves_that_were_waiting_and_says_so(visit, address):
    page = visit(address)
    page.route("**/play/", lambda route: route.abort())
    Board(page).action("hint").tap()
    expect(page.locator("#toast")).to_contain_text("No connection")
    # The line comes back only once the old page can no longer use it.
    page.evaluate("() => { htmx.ajax = () => new Promise(() => {}); }")
    page.unroute_all(behavior="wait")
    page.reload()
    expect(page.locator("#toast")).to_contain_text("Your last moves have now been sent")
    expect(page.locator("#board")).to_have_attribute("data-length", "1")


def test_a_play_names_the_card_that_was_covered_a_moment_ago_but_not_long_ago(visit):
    page = visit(CHAIN, LAPTOP)
    board, seen = Board(page), []
    page.on("request", lambda one: one.post_data and seen.append(one.post_data_json["seen"]))
    covered = board.look()["tops"][0]
    # A clock that stands still until the test moves it, however busy the machine is.
    page.evaluate("() => { window.now = performance.now(); performance.now = () => window.now; }")
    for code, later_ms in (("3D", 0), ("7H", 900), ("QS", 2000)):
        page.evaluate("(ms) => { window.now += ms; }", later_ms)
        board.play(code, 0)
        expect(page.locator(".ghost")).to_have_count(0)
    assert [covered in one.split() for one in seen] == [True, True, False]
