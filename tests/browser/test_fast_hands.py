"""A quick player never waits: moves go together, refills show at once, and puzzles work offline."""

import json
from urllib.parse import parse_qs

from playwright.sync_api import expect

from tests.support.browser import PHONE, Board

# Each card is one above the last, and the draw pile holds the rest of the chain.
PUZZLE = "/puzzles/position/?hand=2S,3H,4D,QC,QD&piles=AC,9D&draw=5S,6H,7D"
CHAIN = ["2S", "3H", "4D", "5S", "6H", "7D"]
TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 844}}


def play_at_once(board, *codes):
    for code in codes:
        board.card(code).tap()
        board.pile(0).tap()


def test_a_puzzle_is_played_to_its_end_offline_and_counts_later(visit):
    board = Board(visit(PUZZLE))
    board.page.context.set_offline(True)
    play_at_once(board, *CHAIN)
    expect(board.page.locator(".queue .place")).to_have_count(0)
    board.page.context.set_offline(False)
    board.wait_for("over")
    expect(board.page.locator("#board")).to_have_attribute("data-result", "won")
    assert board.look()["tops"] == ["7D", "9D"]


def test_a_wrong_card_played_offline_comes_back_and_what_followed_is_free(visit):
    board = Board(visit(PUZZLE))
    board.page.context.set_offline(True)
    play_at_once(board, "2S", "QC", "QD", "3H", "6H")
    board.page.context.set_offline(False)
    expect(board.page.locator(".notice.bad")).to_contain_text("queen")
    expect(board.page.locator(".ghost")).to_have_count(0)
    assert board.look()["hand"] == ["5S", "3H", "4D", "QC", "QD"]
    expect(board.page.locator("#board")).to_have_attribute("data-length", "2")
    for code in board.look()["hand"]:
        expect(board.card(code)).to_be_visible()
        expect(board.card(code)).to_have_css("opacity", "1")


def test_waiting_moves_go_in_one_post_and_a_pick_outlasts_the_answers(visit):
    board, held = Board(visit(PUZZLE)), []
    board.page.route("**/play/**", lambda route: held.append(route))
    play_at_once(board, "2S", "3H", "4D")
    board.card("7D").tap()
    with board.page.expect_request("**/play/**") as second:
        held[0].continue_()
    expect(board.card("7D").locator("input")).to_be_checked()
    sent = parse_qs(second.value.post_data)
    assert sent["card"] + [one["card"] for one in json.loads(sent["more"][0])] == ["3H", "4D"]


def test_a_refill_is_never_hidden(visit):
    board = Board(visit("/practice/?pace=wait&glow=on"))
    board.action("start").click()
    board.wait_for("playing")
    while not board.page.locator("[data-only-pile]").count():
        fits_both = board.page.locator('[data-zone="hand"] .glow input')
        if fits_both.count():
            board.play(fits_both.first.input_value(), 0)
        else:
            board.press("flip" if "flip" in board.look()["actions"] else "invite")
    card = board.page.locator("[data-only-pile]").first
    board.page.evaluate("""() => {
      const hand = () => [...document.querySelectorAll('[data-zone="hand"] label')];
      const before = new Set(hand().map((card) => card.dataset.card));
      const look = () => {
        const fresh = hand().find((card) => !before.has(card.dataset.card));
        if (fresh) window.firstSeen = getComputedStyle(fresh).opacity;
        else requestAnimationFrame(look);
      };
      look();
    }""")
    board.play(card.input_value(), card.get_attribute("data-only-pile"))
    assert board.page.wait_for_function("() => window.firstSeen").json_value() == "1"


def test_a_race_has_three_controls_at_most_and_the_hand_under_the_thumbs(visit):
    board = Board(visit("/practice/?pace=1", TALL_PHONE))
    board.action("start").click()
    board.wait_for("playing")
    assert board.page.locator(":is(a, summary, .button, button.tool):visible").count() <= 3
    assert board.card(board.look()["hand"][0]).bounding_box()["y"] > 844 * 2 / 3
    board.press("pause")
    expect(board.page.get_by_label("Sound")).to_be_visible()
