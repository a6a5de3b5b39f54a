import re

import pytest
from playwright.sync_api import expect

from speedsite.rules.cards import card, gap
from tests.support.browser import LAPTOP, Board, slow_network

MENU = ".drop:has(.menu) > summary"


def started(page):
    board = Board(page)
    board.action("start").click()
    expect(page.locator("#call")).to_have_text(re.compile("[123]"))
    board.wait_for("playing")
    return board


def deal_until(page, suits):
    """A server's deals cannot be chosen, so deal again until one suits the test."""
    for _deal in range(30):
        board = started(page)
        if suits(board):
            return board
        page.goto(page.locator('a[href*="after="]').first.get_attribute("href"))
    raise AssertionError("no deal suited")


def north_is_due(board):
    return board.page.locator("#board").get_attribute("data-due")


@pytest.mark.parametrize(
    ("query", "latency"),
    [
        ("layout=classic&pace=10", 200),
        ("layout=classic&pace=9&draw-one=on&timer=15", 0),
        ("layout=big-sides&pace=10&jokers=on", 0),
        ("layout=four-stacks&pace=10", 0),
        ("layout=spit&pace=10", 0),
    ],
)
def test_a_whole_round_then_its_review(visit, query, latency):
    page = visit(f"/practice/?{query}")
    slow_network(page, latency)
    board = started(page)
    board.play_round()
    expect(page.locator(".banner")).to_be_visible()
    expect(page.locator(".ghost")).to_have_count(0)
    assert board.fits_the_screen()
    board.action("review").click()
    expect(page.locator(".figures")).to_contain_text("Longest chain")
    expect(page.locator(".figures")).not_to_contain_text("Wrong tries")


def test_north_moves_by_itself_and_nothing_is_sent_during_a_pause(visit):
    page = visit("/practice/?pace=4", LAPTOP)
    board = deal_until(page, north_is_due)
    expect(page.locator('[data-zone="north-draw"]')).not_to_have_attribute(
        "data-count", "15", timeout=15_000
    )
    board.action("pause").click()
    board.wait_for("paused")
    sent = []
    page.on("request", lambda request: request.post_data and sent.append(request))
    page.clock.install()
    page.clock.run_for(60_000)
    assert sent == []


def test_a_hidden_tab_a_reload_the_button_and_a_dropped_network_each_pause_the_round(visit):
    page = visit("/practice/?pace=3", LAPTOP)
    board = deal_until(page, north_is_due)
    hand = board.look()["hand"]
    page.evaluate("""() => {
      Object.defineProperty(document, "hidden", {value: true, configurable: true});
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    board.wait_for("paused")
    page.reload()
    board.action("resume").click()
    board.wait_for("playing")
    board.action("pause").click()
    board.wait_for("paused")
    board.action("resume").click()
    board.wait_for("playing")
    page.context.set_offline(True)
    expect(page.locator("#toast")).to_contain_text("No connection", timeout=15_000)
    page.context.set_offline(False)
    board.wait_for("paused")
    board.action("resume").click()
    board.wait_for("playing")
    assert board.look()["hand"] == hand


def test_a_wrong_try_visibly_locks_the_hand(visit):
    page = visit("/practice/?pace=5", LAPTOP)

    def far_cards(board):
        """So far from the top that no play of North's can make them fit in time."""
        seen = board.look()
        return [one for one in seen["hand"] if gap(card(one).rank, card(seen["tops"][0]).rank) > 3]

    board = deal_until(page, far_cards)
    page.evaluate("""() => {
      const note = () => { window.locks ||= document.body.matches(".locked"); };
      new MutationObserver(note).observe(document.body, {attributes: true});
    }""")
    board.card(far_cards(board)[0]).click()
    board.pile(0).click()
    expect(page.locator(".notice.bad")).to_be_visible()
    assert page.evaluate("window.locks")
    expect(page.locator("#call")).to_be_empty()


def test_the_set_up_page_makes_a_game_with_one_tap_play_and_sound(visit):
    page = visit("/practice/setup/")
    for label in ("Change the rules", "Four stacks", "Light up cards", "One-tap play"):
        page.get_by_text(label, exact=True).tap()
    page.get_by_role("button", name="Waits for me").tap()
    page.locator(MENU).tap()
    page.get_by_label("Sound").check()
    page.keyboard.press("Escape")
    board = deal_until(page, lambda board: page.locator("[data-only-pile]").count())
    page.evaluate("""() => {
      const tone = OscillatorNode.prototype;
      tone.start = tone.stop = () => { window.heard = true; };
    }""")
    tapped = page.locator(".glow [data-only-pile]").first
    code = tapped.get_attribute("value")
    with board.answered():
        tapped.tap()
    assert code in board.look()["tops"] and page.evaluate("window.heard")


def test_a_sheet_opened_during_the_count_stops_it_and_a_pause_shows_no_card(visit):
    page = visit("/practice/?pace=1")
    board = Board(page)
    page.evaluate("""() => {
      document.querySelector('[data-action="start"]').click();
      document.querySelector(".drop summary").click();
    }""")
    page.wait_for_timeout(2000)
    assert board.look()["state"] == "ready"
    expect(page.locator("#call")).to_be_empty()
    page.keyboard.press("Escape")
    started(page)
    page.context.set_offline(True)
    board.action("pause").tap()
    expect(page.locator("#felt [data-card] svg:visible")).to_have_count(0)
    page.context.set_offline(False)
    board.wait_for("paused")
    expect(page.locator("#felt [data-card]")).to_have_count(0)


def test_the_switches_work_in_mid_round_and_are_remembered(visit):
    page = visit("/practice/?pace=wait")
    board = deal_until(page, lambda board: page.locator("[data-only-pile]").count())
    tapped = page.locator("[data-only-pile]").first
    code = tapped.get_attribute("value")
    tapped.tap()
    expect(tapped).to_be_checked()
    page.locator(MENU).tap()
    for name in ("Sound", "One tap"):
        page.get_by_role("switch", name=name).tap()
    page.keyboard.press("Escape")
    with board.answered():
        tapped.tap()
    assert code in board.look()["tops"]
    page.goto("/practice/?pace=4")
    page.locator(MENU).tap()
    for name in ("Sound", "One tap"):
        expect(page.get_by_role("switch", name=name)).to_be_checked()


def test_a_first_visit_can_ask_for_a_fast_north(visit):
    page = visit("/practice/")
    page.get_by_role("button", name="Fast").tap()
    expect(page.get_by_role("button", name="Fast", pressed=True)).to_be_visible()
    expect(page.locator(".notice")).to_contain_text("1.4 seconds a card")
    assert started(page).fits_the_screen()
    expect(page.locator(".levels")).to_have_count(0)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_the_robot_dances_at_the_end_unless_motion_is_reduced(visit, motion, moves):
    page = visit("/practice/?pace=10", reduced_motion=motion)
    page.locator("#rival").evaluate("(rival) => rival.classList.add('joyful')")
    assert page.locator(".robot").evaluate("(one) => one.getAnimations().length") == moves
