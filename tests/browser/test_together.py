"""Two people at one screen."""

import pytest
from playwright.sync_api import expect

from tests.support.autoplayer import View, plays
from tests.support.browser import LAPTOP, PHONE, TABLET, Board, Fingers, middle, pen_tap, point_on


def sit_down(page):
    near, far = Board(page), Board(page, far=True)
    far.action("start").click()
    near.wait_for("playing")
    return near, far


def plays_of(board):
    seen = board.look()
    return plays(View(seen["hand"], seen["tops"]))


@pytest.fixture
def both_can_play(visit):
    """A server's deals cannot be chosen, so it deals until each has a card for a different pile."""
    page = visit("/together/?layout=four-stacks", TABLET)
    for _deal in range(30):
        near, far = sit_down(page)
        pairs = [(one, two) for one in plays_of(near) for two in plays_of(far) if one[1] != two[1]]
        everyone = [card for card, _pile in (*plays_of(near), *plays_of(far))]
        pairs = [pair for pair in pairs if all(everyone.count(card) == 1 for card, _pile in pair)]
        if pairs:
            return near, far, *pairs[0]
        page.goto(page.locator('a[href*="after="]').first.get_attribute("href"))
    raise AssertionError("no deal suited")


def expect_on_top(board, code, pile):
    expect(board.pile(pile).locator("[data-card]")).to_have_attribute("data-card", code)


def test_two_fingers_tap_at_once(both_can_play):
    near, far, (one, _pile), (two, _other_pile) = both_can_play
    Fingers(near.page).tap(middle(near.card(one)), middle(far.card(two)))
    for code, board in ((one, near), (two, far)):
        expect(board.card(code)).to_have_count(0)


def test_two_fingers_drag_at_once(both_can_play):
    near, far, (one, pile), (two, other_pile) = both_can_play
    fingers = Fingers(near.page)
    fingers.press(near=middle(near.card(one)), far=middle(far.card(two)))
    for _step in range(2):
        fingers.move(near=middle(near.pile(pile)), far=middle(far.pile(other_pile)))
    fingers.lift("near", "far")
    expect_on_top(near, one, pile)
    expect_on_top(near, two, other_pile)


def test_a_pen_plays_a_card(both_can_play):
    near, far, _near_play, (two, pile) = both_can_play
    pen_tap(near.page, middle(far.card(two)))
    expect_on_top(near, two, pile)


def test_no_tap_on_a_pile_plays_anyones_card(both_can_play):
    near, far, (one, pile), (two, _pile) = both_can_play
    before, fingers = near.page.locator("#board").get_attribute("data-length"), Fingers(near.page)
    for board, code in ((near, one), (far, two)):
        board.card(code).locator("input").press("Space")
    for down in range(5, 100, 10):
        fingers.tap(point_on(near.pile(pile), 0.5, down / 100))
    expect(near.page.locator("#toast")).to_have_text("Pick one of your cards first.")
    near.press("pause")
    expect(near.page.locator("#board")).to_have_attribute("data-length", before)


@pytest.mark.parametrize(
    ("slides", "rests_ms"), [((30, 60, 30, 5), 0), ((6, 12, 18), 1600)], ids=["put back", "rested"]
)
def test_a_card_that_was_moved_but_not_tapped_is_not_played(visit, slides, rests_ms):
    near, _far = sit_down(visit("/together/", TABLET))
    before, fingers = near.page.locator("#board").get_attribute("data-length"), Fingers(near.page)
    x, y = middle(near.card(near.look()["hand"][0]))
    fingers.press(finger=(x, y))
    for slide in slides:
        fingers.move(finger=(x + slide, y))
    near.page.wait_for_timeout(rests_ms)
    fingers.lift("finger")
    near.action("pause").click()
    near.wait_for("paused")
    expect(near.page.locator("#board")).to_have_attribute("data-length", before)


def test_a_double_tap_plays_one_card(both_can_play):
    near, _far, (one, pile), _far_play = both_can_play
    before = int(near.page.locator("#board").get_attribute("data-length"))
    near.card(one).dblclick(delay=60)
    expect_on_top(near, one, pile)
    near.press("pause")
    expect(near.page.locator("#board")).to_have_attribute("data-length", str(before + 1))


@pytest.mark.parametrize("query", ["layout=four-stacks&draw-one=on", "layout=spit"])
def test_a_whole_round_on_one_keyboard_and_a_review_for_each(visit, query):
    near, far = sit_down(visit(f"/together/?{query}", LAPTOP))
    near.play_round(far)
    reviews = [board.action("review").get_attribute("href") for board in (near, far)]
    headings = [near.page.goto(one) and near.page.locator("h1").inner_text() for one in reviews]
    assert [heading.split()[0] for heading in headings] in (
        ["You", "Yellow"],
        ["Blue", "You"],
        ["This", "This"],
    )


def test_a_prompt_beside_the_score_keeps_to_its_strip_on_a_phone(visit):
    page = visit("/together/?layout=spit&match=full")
    words, strip = (page.locator(one).bounding_box() for one in ("#prompt", "#prompt-area"))
    assert words["height"] <= strip["height"]


@pytest.mark.parametrize("device", [PHONE, TABLET], ids=["phone", "tablet"])
@pytest.mark.parametrize("layout", ["classic", "four-stacks", "spit"])
def test_it_fits_and_the_far_side_faces_its_player(visit, device, layout):
    near, far = sit_down(visit(f"/together/?layout={layout}&match=wins", device))
    assert near.fits_the_screen() and near.small_targets() == []
    for turned in (far.hand, "#far-side"):
        expect(near.page.locator(turned)).to_have_css("rotate", "180deg")
