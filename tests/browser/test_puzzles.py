import re
from datetime import datetime, timedelta, timezone

import pytest
from playwright.sync_api import expect

from tests.support.autoplayer import View, plays
from tests.support.browser import Board


def test_fall_short_rewind_solve_and_watch_the_replay(visit):
    page = visit("/puzzles/position/?hand=4H,6S,7C,8D,JH&piles=5C,KD")
    board = Board(page)
    board.play("4H", 0)
    expect(page.locator(".notice")).to_contain_text("1 of 3")
    board.press("rewind")
    board.play("6S", 0)
    page.reload()
    board.play("7C", 0)
    board.play("8D", 0)
    board.action("replay").tap()
    page.get_by_role("link", name="A best chain").tap()
    page.wait_for_url("**chain=best")
    page.get_by_label("Step forward").tap()
    expect(page.locator(".notice")).to_contain_text("The 4 on the 5 would stop at 1")
    page.get_by_label("Speed of the replay").select_option(label="Quick")
    page.get_by_role("button", name="Play").tap()
    expect(page.locator("#moment")).to_have_text("3")
    expect(page.locator(".notice .wheel .visited, .notice .wheel .top")).to_have_text(
        ["5", "6", "7", "8", "K"]
    )
    assert board.fits_the_screen()


def test_the_example_then_the_missing_card_by_tapping(visit):
    page = visit("/puzzles/position/?hand=9S,JD&piles=8C,3D&choices=TH,5C,KS")
    board = Board(page)
    board.press("example")
    page.get_by_role("button", name="7 of clubs").tap()
    expect(page.locator(".notice")).to_contain_text("The 7 joins them up")
    board.press("start")
    assert board.fits_the_screen()
    page.get_by_role("button", name="10 of hearts").tap()
    expect(board.card("TH")).to_be_visible()
    for code in ("9S", "TH", "JD"):
        board.play(code, 0)
    expect(page.locator(".notice")).to_contain_text("the key move was the 10 on the 9")


def test_the_editor_takes_four_piles_when_their_field_is_picked_again(visit):
    page = visit("/puzzles/editor/?hand=7s+5h&piles=2c+6d")
    page.get_by_label("Centre piles").tap()
    for name in ("jack of spades", "8 of hearts"):
        page.get_by_role("button", name=name).tap()
    page.get_by_label("Goal").select_option(label="Play them all")
    expect(page.locator("#link")).to_have_value(re.compile("piles=2C,6D,JS,8H&goal=go-out$"))


def test_the_editor_by_tapping_and_typing(visit):
    page = visit("/puzzles/editor/")
    for name in (
        "4 of hearts",
        "6 of spades",
        "7 of clubs",
        "8 of diamonds",
        "jack of hearts",
        "5 of clubs",
    ):
        page.get_by_role("button", name=name).tap()
    expect(page.locator("#verdict")).to_contain_text("one more card for the centre piles")
    page.get_by_label("Centre piles").fill("5c, kd")
    expect(page.locator("#verdict")).to_contain_text("Best chain: 3")
    page.reload()
    page.get_by_role("link", name="Play it").tap()
    expect(page.locator("#prompt")).to_contain_text("3 in a row")


@pytest.mark.parametrize(("zone", "hours"), [("Pacific/Kiritimati", 14), ("Etc/GMT+12", -12)])
def test_a_first_visit_gets_the_local_days_puzzle(visit, zone, hours):
    page = visit("/puzzles/daily/", timezone_id=zone)
    today = datetime.now(timezone(timedelta(hours=hours))).date()
    expect(page).to_have_url(re.compile(f"/puzzles/daily/{today}/easy/"))


def test_an_offset_from_before_a_flight_does_not_choose_the_day(visit):
    page = visit("/rules/", timezone_id="Etc/GMT+12")
    page.evaluate("document.cookie = 'utc-offset=840; path=/'")
    page.goto("/puzzles/daily/")
    today = datetime.now(timezone(timedelta(hours=-12))).date()
    expect(page).to_have_url(re.compile(f"/puzzles/daily/{today}/easy/$"))


def test_just_after_midnight_a_link_is_followed_and_an_idle_page_turns_over(visit):
    page = visit("/rules/")
    page.clock.install()
    page.goto("/puzzles/")
    with page.expect_navigation():
        page.clock.fast_forward(24 * 3600 * 1000)
    held = []
    page.route("**/puzzles/editor/", lambda route: held.append(route))
    page.evaluate("""() => {
      const realNow = Date.now;
      document.querySelector('[href="/puzzles/editor/"]').click();
      window.Date = class extends Date {
        constructor(at) { super(at ?? realNow() + 24 * 3600 * 1000); }
      };
    }""")
    page.wait_for_timeout(2500)
    held[0].continue_()
    expect(page.locator("h1")).to_have_text("Make a puzzle")


def test_back_from_a_training_puzzles_replay_shows_its_result(visit):
    page = visit("/puzzles/training/")
    board = Board(page)
    while (seen := board.look())["state"] != "over":
        board.play(*plays(View(seen["hand"], seen["tops"]))[0])
    result = page.locator(".notice").inner_text()
    board.action("replay").tap()
    page.wait_for_url("**/replay/**")
    page.go_back()
    expect(page.locator(".notice")).to_have_text(result)
