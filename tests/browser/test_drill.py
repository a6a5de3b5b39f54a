from urllib.parse import parse_qs

from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, Board
from tests.support.drills import card_on

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def begin(visit, address="/drill/", device=LAPTOP):
    page = visit(address, device)
    Board(page).press("start")
    return page


def posted_tap(page):
    page.evaluate(PAINTED)
    with Board(page).answered(), page.expect_request("**/play/") as sent:
        card_on(page).click()
    return parse_qs(sent.value.post_data)


def test_questions_come_while_the_line_is_silent_and_every_tap_then_counts(visit):
    page, held = begin(visit), []
    page.route("**/play/", lambda route: held.append(route))
    for is_right in (True, False, True, True, True, True):
        card_on(page, is_right=is_right).click()
    expect(page.locator("#hand-0 .card")).to_be_hidden()
    page.route("**/play/", lambda route: route.continue_())
    held[0].continue_()
    expect(page.locator("#board")).to_have_attribute("data-score", "5")
    expect(page.locator("#hand-0 .card")).to_be_visible()
    expect(page.locator(".ghost")).to_have_count(0)


def test_a_tap_is_timed_unless_the_player_was_away_or_saw_the_question_before(visit):
    page = begin(visit)
    assert "took" in posted_tap(page)
    page.evaluate(PAINTED)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_load_state("networkidle")
    assert "took" not in posted_tap(page)
    page.reload()
    assert "took" not in posted_tap(page)
    assert "took" in posted_tap(page)


def test_a_number_key_plays_its_card(visit):
    page = begin(visit, "/drill/?kind=next-card")
    for score in "123":
        page.keyboard.press(card_on(page).locator("..").get_attribute("data-key"))
        expect(page.locator("#board")).to_have_attribute("data-score", score)


def test_a_run_with_no_clock_on_a_small_phone(visit):
    page = begin(visit, "/drill/?kind=untimed", SMALL_PHONE)
    board = Board(page)
    assert board.fits_the_screen() and board.small_targets() == []
    for _question in range(13):
        with board.answered():
            card_on(page).click()
    expect(page.locator(".ring .total")).to_have_text("13")
    assert board.fits_the_screen()
