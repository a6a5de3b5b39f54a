import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, SIZES, Board, slow_network

CHAIN = "/learn/chains/both-piles/"
CROWDED = [
    "/learn/spit/",
    "/learn/four-stacks/or-stop/",
    "/puzzles/daily/2026-05-05/hard/",
    "/puzzles/position/?hand=7S,2C,2D,2H,2S&piles=6D,JC&north=KD,KH,KS,KC,AD"
    "&draw=8H,9D,TS,3C,3D,3H,3S,4C,4D,4H,4S,5C,5D,5H,5S",
    *(
        f"/practice/?layout={name}&match=wins"
        for name in ("classic", "big-sides", "four-stacks", "spit")
    ),
]


def hold_moves(page):
    """Moves wait at the network until the test lets them through."""
    held = []
    page.route("**/play/", lambda route: held.append(route))
    return held


def test_the_card_moves_in_the_next_frame_and_slides_back_if_refused(visit):
    page = visit(CHAIN, LAPTOP)
    board, held = Board(page), hold_moves(page)
    board.card("7H").click()
    is_moving = page.evaluate("""async () => {
      document.querySelector('[data-pile="0"]').click();
      await new Promise(requestAnimationFrame);
      return document.querySelector(".ghost").getAnimations()[0].playState;
    }""")
    assert is_moving == "running"
    expect(board.card("7H")).to_have_css("opacity", "0")
    held[0].continue_()
    expect(page.locator(".notice")).to_contain_text("The 7 is 3 steps from the 4")
    expect(page.locator(".ghost")).to_have_count(0)
    expect(board.card("7H")).to_have_css("opacity", "1")


def test_fast_inputs_all_arrive_in_order_once(visit):
    page = visit(CHAIN, LAPTOP)
    sent = []

    def note(request):
        if form := request.post_data_json:
            sent.extend(one["card"] for one in (form, *json.loads(form.get("more", "[]"))))

    page.on("request", note)
    slow_network(page, 300)
    page.keyboard.type("1c3c2v4v")
    expect(page.locator("#board")).to_have_attribute("data-result", "won")
    assert sent == ["3D", "2C", "QS", "KH"]
    expect(page.locator(".ghost")).to_have_count(0)


@pytest.mark.parametrize("fault", ["dropped", "answer lost", "error page", "sign-in page"])
def test_a_failed_request_shows_a_quiet_notice_and_is_retried(visit, server, fault):
    page = visit(CHAIN, LAPTOP)

    def fail(route):
        if fault == "answer lost":
            headers = route.request.all_headers() | {"origin": server.url}
            assert route.fetch(url=f"{server.url}/play/", headers=headers).ok
        if "page" in fault:
            route.fulfill(status=502 if fault == "error page" else 200, body="<h1>Oh dear</h1>")
        else:
            route.abort()

    page.route("**/play/", fail)
    page.keyboard.type("1c3c")
    expect(page.locator("#toast")).to_contain_text("Trying again")
    assert "Oh dear" not in page.content()
    page.unroute_all(behavior="wait")
    expect(page.locator('[data-zone="centre"]')).to_have_attribute(
        "data-count", "4", timeout=15_000
    )
    expect(page.locator("#toast")).to_be_empty()


def test_a_card_dropped_on_nothing_or_on_your_own_pile_returns(visit):
    page = visit("/learn/first-game/first-play/")
    board, held = Board(page), hold_moves(page)
    for target in ('[data-zone="draw"]', "#prompt"):
        board.drag("7S", page.locator(target), touch=True)
        expect(page.locator(".ghost")).to_have_count(0)
        expect(board.card("7S")).to_have_css("opacity", "1")
    assert held == []


def test_selection_focus_and_a_drag_outlast_an_update(visit):
    page = visit(CHAIN, LAPTOP)
    board, held = Board(page), hold_moves(page)

    def let_one_through():
        while not held:
            page.wait_for_timeout(20)
        with board.answered():
            held.pop().continue_()

    page.keyboard.type("1c2")
    let_one_through()
    expect(page.locator('[value="QS"]')).to_be_checked()
    expect(page.locator('[value="QS"]')).to_be_focused()
    page.keyboard.press("v")
    board.drag("2C", board.pile(0), while_held=let_one_through)
    let_one_through()
    assert board.look()["tops"] == ["2C", "QS"]


def test_someone_who_keeps_tapping_a_button_is_heard_again(visit):
    page = visit(CHAIN, LAPTOP)
    board = Board(page)
    with board.answered():
        board.action("hint").dblclick()
    page.wait_for_timeout(1100)
    board.action("hint").hover()
    with page.expect_request("**/play/") as sent:
        page.mouse.down(click_count=5)
        page.mouse.up(click_count=5)
    assert sent.value.post_data_json["do"] == "hint"


def test_a_doubled_tap_or_enter_is_one_action(visit):
    page = visit("/learn/the-cards/order/", LAPTOP)
    board, sent = Board(page), []
    page.on("request", lambda request: request.post_data and sent.append(request.post_data))
    page.get_by_role("button", name="Jack").dblclick(delay=80)
    board.wait_for("over")
    assert page.url.endswith("/order/") and len(sent) == 1
    page.goto(CHAIN)
    with board.answered():
        page.keyboard.press("5")
        for _press in range(3):
            page.keyboard.press("Enter")
    assert len(sent) == 2


def test_reduced_motion_moves_nothing(visit):
    page = visit("/learn/first-game/first-play/", reduced_motion="reduce")
    Board(page).play("7S", 0)
    running = "document.getAnimations().filter((one) => one.playState === 'running').length"
    assert page.evaluate(running) == 0


def test_the_order_of_the_ranks_is_one_tap_away(visit):
    page = visit(CHAIN)
    page.get_by_label("The order of the cards").tap()
    expect(page.locator(".order .wheel")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("width", "height"), [*SIZES, (667, 375)])
def test_every_table_fits_the_screen_with_big_enough_targets(visit, width, height):
    page = visit("/", {"viewport": {"width": width, "height": height}})
    for address in CROWDED:
        page.goto(address)
        assert Board(page).fits_the_screen(), address
        assert Board(page).small_targets() == [], address


def test_where_cards_are_only_ticked_a_drag_ticks_one(visit):
    page = visit("/learn/up-or-down/find-all/")
    board = Board(page)
    board.card("9S").tap()
    board.drag("4D", board.pile(0), touch=True)
    expect(page.locator("#board :checked")).to_have_count(2)
