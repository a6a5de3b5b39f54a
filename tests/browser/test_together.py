"""Two people at one screen."""

import pytest
from playwright.sync_api import expect

from tests.support.autoplayer import View, plays
from tests.support.browser import LAPTOP, PHONE, TABLET, Board, middle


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
    """A server's deals cannot be chosen, so it deals until each has a play on a different pile."""
    page = visit("/together/?layout=four-stacks", TABLET)
    for _deal in range(30):
        near, far = sit_down(page)
        pairs = [(one, two) for one in plays_of(near) for two in plays_of(far) if one[1] != two[1]]
        if pairs:
            return near, far, *pairs[0]
        page.goto(page.locator('a[href*="after="]').first.get_attribute("href"))
    raise AssertionError("no deal suited")


def touch(page, *strokes):
    """A finger for each stroke, all down at once. A stroke is the points that it passes."""
    session = page.context.new_cdp_session(page)
    for number, points in enumerate(zip(*strokes, strict=True)):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        kind = "touchMove" if number else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def own_half(board, pile):
    (x, y), height = middle(board.pile(pile)), board.pile(pile).bounding_box()["height"]
    return x, y + height * (-0.3 if board.far else 0.3)


def expect_on_top(board, code, pile):
    expect(board.pile(pile).locator("[data-card]")).to_have_attribute("data-card", code)


def test_two_fingers_tap_at_once(both_can_play):
    near, far, (one, pile), (two, other_pile) = both_can_play
    touch(near.page, [middle(near.card(one))], [middle(far.card(two))])
    touch(near.page, [own_half(near, pile)], [own_half(far, other_pile)])
    expect_on_top(near, one, pile)
    expect_on_top(near, two, other_pile)


def test_two_fingers_drag_at_once(both_can_play):
    near, far, (one, pile), (two, other_pile) = both_can_play
    ends = (near.card(one), near.pile(pile)), (far.card(two), far.pile(other_pile))
    touch(near.page, *([middle(card), middle(to), middle(to)] for card, to in ends))
    expect_on_top(near, one, pile)
    expect_on_top(near, two, other_pile)


def test_a_tap_never_plays_the_other_players_card(both_can_play):
    near, far, (one, pile), (two, other_pile) = both_can_play
    touch(near.page, [middle(far.card(two))])
    touch(near.page, [own_half(near, other_pile)])
    expect(near.page.locator("#toast")).to_have_text("Pick one of your cards first.")
    touch(near.page, [middle(near.card(one))])
    touch(near.page, [own_half(near, pile)])
    expect_on_top(near, one, pile)
    expect(far.card(two).locator("input")).to_be_checked()


@pytest.mark.parametrize("query", ["layout=four-stacks&draw-one=on", "layout=spit"])
def test_a_whole_round_on_one_keyboard_and_a_review_for_each(visit, query):
    near, far = sit_down(visit(f"/together/?{query}", LAPTOP))
    near.play_round(far)
    reviews = [board.action("review").get_attribute("href") for board in (near, far)]
    headings = [near.page.goto(one) and near.page.locator("h1").inner_text() for one in reviews]
    assert [heading.split()[0] for heading in headings] in (
        ["You", "South"],
        ["North", "You"],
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
