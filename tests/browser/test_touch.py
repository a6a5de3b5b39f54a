"""Fingers and pens, through the browser's own input events."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import TABLET, Board, Fingers, middle, pen_tap, point_on

STEP = "/learn/chains/both-piles/"
PUZZLE = "/puzzles/position/?hand=4H,6S,7C,8D,JH&piles=5C,KD"
CORNERS = [(across, down) for across in (0.1, 0.5, 0.9) for down in (0.1, 0.5, 0.9)]


def rest_a_thumb(page):
    fingers = Fingers(page)
    fingers.press(thumb=point_on(page.locator("#felt"), 0.04, 0.5))
    return fingers


def expect_picked(board, code):
    expect(board.card(code).locator("input")).to_be_checked()


def test_a_card_is_played_while_a_thumb_rests_on_the_felt(visit):
    board = Board(visit(PUZZLE, TABLET))
    fingers = rest_a_thumb(board.page)
    with board.answered():
        fingers.tap(middle(board.card("6S")))
        fingers.tap(middle(board.pile(0)))
    assert board.look()["tops"] == ["6S", "KD"]


def test_a_race_and_its_tools_work_under_a_resting_thumb(visit):
    board = Board(visit("/practice/?pace=1", TABLET))
    fingers = rest_a_thumb(board.page)
    fingers.tap(middle(board.action("start")))
    board.wait_for("playing")
    fingers.tap(middle(board.card(code := board.look()["hand"][2])))
    expect_picked(board, code)
    fingers.tap(middle(board.action("pause")))
    board.wait_for("paused")
    fingers.tap(middle(board.page.get_by_label("Sound")))
    expect(board.page.get_by_label("Sound")).to_be_checked()


def test_a_pen_plays_a_card(visit):
    board = Board(visit(PUZZLE, TABLET))
    with board.answered():
        for target in (board.card("6S"), board.pile(0)):
            pen_tap(board.page, middle(target))
    assert board.look()["tops"] == ["6S", "KD"]


def test_every_part_of_a_card_takes_a_tap(visit):
    board = Board(visit(PUZZLE, reduced_motion="reduce"))
    fingers = Fingers(board.page)
    for number, corner in enumerate(CORNERS):
        fingers.tap(point_on(board.card(code := ("4H", "8D")[number % 2]), *corner))
        expect_picked(board, code)


@pytest.mark.parametrize("slide", [0, 5, 15])
def test_one_tap_ticks_once_however_it_slides(visit, slide):
    board = Board(visit("/learn/first-game/what-fits/"))
    fingers, (x, y) = Fingers(board.page), middle(board.card(code := board.look()["hand"][0]))
    fingers.press(finger=(x, y))
    for step in (1, 2):
        fingers.move(finger=(x + slide * step / 2, y))
    fingers.lift("finger")
    board.press("hint")
    expect_picked(board, code)


def test_a_finger_that_only_rested_on_a_button_presses_nothing(visit):
    board = Board(visit(STEP))
    fingers = Fingers(board.page)
    fingers.press(thumb=middle(board.action("hint")))
    fingers.tap(middle(board.card(code := board.look()["hand"][0])))
    board.page.wait_for_timeout(1600)
    fingers.lift("thumb")
    board.page.wait_for_timeout(300)
    expect_picked(board, code)
    expect(board.page.locator("#board")).to_have_attribute("data-length", "0")
