"""Two browsers at one table."""

import pytest
from playwright.sync_api import expect

from tests.support.autoplayer import View, plays
from tests.support.browser import HOST, LAPTOP, Board, slow_network
from tests.support.server import Server


def sit_down(visit, address="/friend/"):
    host = Board(visit(address, LAPTOP))
    host.action("host").click()
    code = host.page.locator("#table-code").inner_text()
    guest = Board(visit(address.split("friend/")[0]))
    guest.page.locator('[name="code"]').fill(code.lower())
    guest.page.keyboard.press("Enter")
    guest.action("join").click()
    return start(host, guest)


def start(*both, action="start"):
    for board in both:
        board.action(action).click()
    for board in both:
        board.wait_for("playing")
    return both


def expect_pause(board, words):
    expect(board.page.locator("#prompt")).to_contain_text(words, timeout=20_000)
    assert board.look()["state"] == "paused" and board.look()["hand"] == []


@pytest.mark.parametrize(("layout", "latency"), [("classic", 150), ("spit", 0)])
def test_a_whole_round_ends_alike_on_both_screens_and_a_rematch_follows(visit, layout, latency):
    host, guest = sit_down(visit, f"/friend/?layout={layout}")
    slow_network(guest.page, latency)
    host.play_round(guest)
    results = {board.page.locator("#board").get_attribute("data-result") for board in (host, guest)}
    assert results in ({"won", "lost"}, {"drawn"})
    assert host.look()["tops"] == guest.look()["tops"]
    for board in (host, guest):
        board.action("next").click()
    start(host, guest)
    scores = [board.page.locator(".score b").all_inner_texts() for board in (host, guest)]
    assert scores[0] == scores[1][::-1]
    assert sorted(scores[0]) == ([] if results == {"drawn"} else ["0", "1"])


# Lets a test answer the page's wait for news in place of the server.
ANSWERABLE = """{
  const real = fetch;
  window.fetch = (address, options) => Promise.race([
    real(address, options),
    new Promise((answer) => {
      if (`${address}`.includes("news")) window.answerNews = (text) => answer(new Response(text));
    }),
  ]);
}"""


def test_news_that_a_players_own_move_has_overtaken_is_not_shown(visit):
    def visit_answerably(*where):
        page = visit(*where)
        page.add_init_script(ANSWERABLE)
        return page

    options = []
    while not options:
        player, _friend = sit_down(visit_answerably, "/friend/?jokers=on&doubles=on")
        seen = player.look()
        options = plays(View(seen["hand"], seen["tops"]))
    card, pile = options[0]
    old_board = player.page.locator("#board").evaluate("(board) => board.outerHTML")
    player.play(card, pile)
    expect(player.card(card)).to_have_count(0)
    is_back = player.page.evaluate(
        """async ([board, card]) => {
          answerNews(board);
          await new Promise((wake) => setTimeout(wake, 200));
          return Boolean(document.querySelector(`[data-zone="hand"] [data-card="${card}"]`));
        }""",
        [old_board, card],
    )
    assert not is_back


def test_a_reload_a_locked_phone_and_a_lost_network_each_pause_both(visit):
    host, guest = sit_down(visit)
    hands = [board.look()["hand"] for board in (host, guest)]

    guest.page.reload()
    expect_pause(host, "Blue's page was reloaded")
    start(guest, action="resume")

    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    guest.page.evaluate(hide, True)
    expect_pause(host, "Blue left the page")
    guest.page.evaluate(hide, False)
    start(guest, action="resume")

    guest.page.context.set_offline(True)
    expect_pause(host, "Blue's page lost touch")
    guest.page.context.set_offline(False)
    start(guest, action="resume")
    host.wait_for("playing")
    assert [board.look()["hand"] for board in (host, guest)] == hands


def test_a_page_listens_again_after_a_refusal_and_never_shows_a_sign_in_page(visit):
    host, guest = sit_down(visit)
    answers = [{"status": 200, "body": "<p>Sign in to the Wi-Fi</p>"}, {"status": 429, "body": ""}]
    with host.page.expect_response(lambda response: response.status == 429):
        host.page.route("**/*wait=*", lambda route: route.fulfill(**answers.pop(0)), times=2)
    expect_pause(host, "Your page lost touch")
    guest.action("pause").wait_for(state="detached")
    guest.page.reload()
    expect_pause(host, "Blue's page was reloaded")


def test_a_round_outlives_a_restart_of_the_server(visit, tmp_path):
    with Server(tmp_path, "--workers", "2") as server:
        both = sit_down(visit, f"http://{HOST}:{server.port}/friend/")
        before = [board.look() for board in both]
        server.kill()
        server.start()
        for board in both:
            expect_pause(board, "Your page lost touch")
        start(*both, action="resume")
        assert [board.look() for board in both] == before
