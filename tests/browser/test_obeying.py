"""Whatever a learner has left on screen, doing as the hint or the hand says is no new mistake."""

import pytest

from tests.support.answers import DEALT, WRITTEN
from tests.support.browser import LAPTOP, Board

STEPS = [*WRITTEN, *DEALT]
UNDER_THE_HAND = """() => {
  const [tapping] = document.querySelector(".finger")?.getAnimations() ?? [];
  if (!tapping) return null;
  const [x, y] = tapping.effect.getKeyframes()[0].translate.split(" ").map(parseFloat);
  return document.elementsFromPoint(x, y).map((one) => one.closest(".place, .button")?.id)
    .find(Boolean);
}"""


def muddles(board):
    """Leaves each kind of wrong state on screen in turn, on a new device's page."""
    page = board.page
    cards = page.locator('[data-zone="hand"] input')
    if page.locator('[data-zone="hand"] [type="checkbox"]').count():
        return [lambda: tick_all(cards), lambda: (tick_all(cards), board.press("check"))]
    return [lambda: cards.last.check()] if cards.count() else [str]


def tick_all(cards):
    for card in cards.all():
        card.check()


def tap(board, target):
    if target.locator("input").count():
        target.locator("input").click()
    else:
        with board.answered():
            target.dispatch_event("click")
        assert not board.page.locator(".notice.bad").count(), board.page.inner_text(".notice")


def follow_the_hint(board):
    page = board.page
    for _stage in range(3):
        with board.answered():
            board.action("hint").dispatch_event("click")
    words = page.inner_text(".notice")
    if (answers := page.locator(".choices button")).count():
        said = words.split("“")[1].split("”")[0].lower()
        return tap(board, answers.nth(answers_of(answers).index(said)))
    for card in page.locator(".glow:has(input:not(:checked))").all()[::-1]:
        tap(board, card)
    check = board.action("check")
    return tap(board, check if check.count() else page.locator("button.glow").first)


def answers_of(answers):
    names = {"a": "ace", "j": "jack", "q": "queen", "k": "king"}
    return [
        names.get(one.strip().lower(), one.strip().lower()) for one in answers.all_inner_texts()
    ]


def follow_the_hand(board):
    tap(board, board.page.locator(f"#{board.page.evaluate(UNDER_THE_HAND)}"))


@pytest.mark.parametrize("step", STEPS)
def test_the_hint_and_the_hand_each_finish_a_step_from_any_muddle(visit, step):
    board = Board(visit(f"/learn/{step}/", LAPTOP, reduced_motion="reduce"))
    has_hand = board.page.locator(".finger").count()
    for obey in (follow_the_hint, follow_the_hand)[: 1 + has_hand]:
        for muddle in muddles(board):
            muddle()
            for _tap in range(20):
                if board.look()["state"] == "playing":
                    obey(board)
            assert board.page.locator("#board").get_attribute("data-result") == "won"
            board.page.context.clear_cookies()
            board.page.reload()
