import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, Board
from tests.support.sprints import chains_on

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
LONGEST, SHORTEST = -1, 0
_A_SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text; }"


def play(page, *chains):
    for which in chains:
        for move in chains_on(page)[which]:
            Board(page).play(*move)


def change(server, statement):
    with closing(sqlite3.connect(server.database)) as database, database:
        database.execute(statement)


def test_a_run_on_a_small_phone_and_a_friend_who_follows_its_link(visit):
    page = visit("/puzzles/sprint/", SMALL_PHONE)
    board = Board(page)
    board.press("start")
    first, hand = board.look(), page.locator("#hand-0").bounding_box()
    play(page, LONGEST, LONGEST, LONGEST)
    expect(page.locator(".swing")).to_have_text("+5 s")
    expect(page.locator(".meter .lit")).to_have_count(3)
    # The new cards are in place with the answer, and none is on its way.
    expect(page.locator("#board")).to_have_attribute("data-flights", "[]")
    play(page, SHORTEST)
    expect(page.locator(".swing")).to_have_text("−10 s")
    assert board.fits_the_screen() and board.small_targets() == []
    assert page.locator("#hand-0").bounding_box() == hand
    board.press("give-up")
    page.reload()
    page.locator(".misses a").tap()
    page.wait_for_url("**/miss/4/")
    play(page, LONGEST)
    board.action("next").tap()
    board.action("share").tap()
    page.get_by_role("button", name="Share").tap()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()

    friend = visit(page.locator("#challenge").input_value().split()[-1], LAPTOP)
    expect(friend.locator("#prompt")).to_have_text("Can you beat 3?")
    Board(friend).press("start")
    assert Board(friend).look() == first


def test_the_run_ends_by_itself_at_the_servers_deadline(visit, server):
    page = visit("/puzzles/sprint/")
    Board(page).press("start")
    play(page, LONGEST)
    change(
        server,
        "UPDATE attempts_attempt SET state = json_set(state, '$.allowed', clock + 5000) "
        f"WHERE id = '{page.url.split('attempt=')[1]}'",
    )
    page.clock.set_system_time(datetime(2001, 1, 1, tzinfo=UTC))
    page.reload()
    Board(page).wait_for("over")
    expect(page.locator("#prompt")).to_have_text("Time is up!")
    expect(page.locator("#board")).to_have_attribute("data-score", "1")


def test_a_page_whose_clock_runs_fast_does_not_end_the_run(visit):
    page = visit("/rules/")
    page.clock.install()
    page.goto("/puzzles/sprint/")
    Board(page).press("start")
    with page.expect_response("**/play/"):
        page.clock.fast_forward(600_000)
    expect(page.locator("#clock")).to_contain_text("2:")
    play(page, LONGEST)
    expect(page.locator("#board")).to_have_attribute("data-score", "1")


def test_the_fullest_day_card_needs_no_scrolling_and_is_shared(visit, server):
    day, cards = "2026-02-03", "hand=4H,6S,7C,8D,J{}&piles=5C,KD"
    rows = [
        f"('{day}', '{level}', '{cards.format(suit)}', 39, 9)"
        for level, suit in (("easy", "H"), ("medium", "S"), ("hard", "C"))
    ]
    columns = "date, level, position, tried, solved_first"
    change(server, f"INSERT INTO puzzles_daily ({columns}) VALUES {', '.join(rows)}")
    page = visit(f"/puzzles/daily/{day}/easy/", SMALL_PHONE)
    for onward in ("medium/", "hard/", ""):
        play(page, LONGEST)
        Board(page).action("next").tap()
        page.wait_for_url(f"**/{day}/{onward}")
    expect(page.locator(".tries small")).to_have_text(["25% of players solved it first time"] * 3)
    expect(page.locator("#day-card")).to_be_in_viewport(ratio=1)
    expect(page.locator("#countdown")).not_to_have_text(page.locator("#countdown").inner_text())
    page.evaluate(f"() => {{ {_A_SHARE_SHEET} }}")
    page.get_by_role("button", name="Share").tap()
    assert page.evaluate("shared").startswith("Speed puzzles #34, 3 February 2026\nEasy 🟩🟩🟩 3/3")
