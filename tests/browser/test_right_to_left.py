import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, Board, middle

PUZZLE = "/puzzles/position/?hand=4H,6S,7C,8D,JH&piles=5C,KD"


def across(page, selector):
    return [middle(one)[0] for one in page.locator(selector).all()]


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_page_is_mirrored_and_the_table_is_not(visit, device):
    page = visit(f"{PUZZLE}&lang=ar", device)
    board = Board(page)
    tools = across(page, ".bar .tool:visible")
    assert tools == sorted(tools, reverse=True) and len(tools) > 2
    hand = [middle(board.card(code))[0] for code in ("4H", "6S", "7C", "8D", "JH")]
    assert hand == sorted(hand)
    assert middle(board.pile(0))[0] < middle(board.pile(1))[0]
    assert board.fits_the_screen()


def test_a_dragged_card_stays_under_the_finger_and_lands(visit):
    page = visit(f"{PUZZLE}&lang=ar", LAPTOP)
    board = Board(page)

    def is_over_the_pile():
        assert middle(page.locator(".ghost")) == pytest.approx(middle(board.pile(0)), abs=10)

    board.drag("6S", board.pile(0), while_held=is_over_the_pile)
    expect(board.pile(0).locator('[data-card="6S"]')).to_be_visible()


def test_the_path_of_lessons_starts_on_the_right(visit):
    first, second, third = across(visit("/learn/?lang=ar"), ".trail li:nth-child(-n + 3)")
    assert first > second > third
