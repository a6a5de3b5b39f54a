import pytest
from playwright.sync_api import expect

EDITOR = "/puzzles/editor/"
SOUND = f"{EDITOR}?hand=4h+6s+7c+8d+jh&piles=5c+kd"
CHECKS = "**/editor/?*"


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name).tap()


def hold_checks(page):
    held = []
    page.route(CHECKS, lambda route: held.append(route))
    return held


def expect_marked(page, *codes):
    marked = page.locator('.deck-picker [aria-pressed="true"]')
    expect(marked).to_have_count(len(codes))
    assert {one.get_attribute("value") for one in marked.all()} == set(codes)


@pytest.mark.parametrize("fault", ["dropped", "error page", "sign-in page"])
def test_a_failed_check_takes_the_old_answer_away_and_is_retried(visit, fault):
    page = visit(SOUND)
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text("Best chain: 3")

    def fail(route):
        if fault == "dropped":
            route.abort()
        else:
            route.fulfill(status=502 if fault == "error page" else 200, body="<h1>Oh dear</h1>")

    page.route(CHECKS, fail)
    tap(page, "8 of diamonds")
    expect(verdict).to_have_text("The site could not check these cards. Trying again…")
    expect(page.locator("#link")).to_have_count(0)
    page.unroute_all(behavior="wait")
    expect(verdict).to_contain_text("Best chain: 2", timeout=15_000)
    assert "8D" not in page.locator("#link").input_value()


def test_the_old_answer_is_out_of_sight_while_the_new_one_is_on_its_way(visit):
    page = visit(SOUND)
    hold_checks(page)
    tap(page, "8 of diamonds")
    assert not page.get_by_text("Best chain").is_visible()
    assert not page.get_by_text("Play it").is_visible()


@pytest.mark.parametrize("typed", ["7♠️ 8♣️", "7S8C", "7 s/8 c", "７Ｓ＋８Ｃ", "7♤-8♧"])
def test_the_deck_marks_whatever_the_server_reads_and_a_tap_takes_it_away(visit, typed):
    page = visit(EDITOR)
    page.get_by_label("Hand (").fill(typed)
    expect_marked(page, "7S", "8C")
    tap(page, "7 of spades")
    expect(page.get_by_label("Hand (")).to_have_value("8♣")
    expect_marked(page, "8C")


def test_a_tap_keeps_a_word_that_is_not_a_card(visit):
    page = visit(f"{EDITOR}?hand=7s+9x+8c")
    expect_marked(page, "7S", "8C")
    tap(page, "2 of spades")
    expect(page.get_by_label("Hand (")).to_have_value("7♠ 9X 8♣ 2♠")


def test_a_tap_never_overfills_a_field_even_before_it_has_been_read(visit):
    page = visit(EDITOR)
    hold_checks(page)
    page.get_by_label("Hand (").fill("2h3h4h5h6h")
    tap(page, "ace of spades", "2 of spades", "3 of spades")
    page.unroute_all(behavior="ignoreErrors")
    expect(page.get_by_label("Centre piles")).to_have_value("A♠ 2♠", timeout=15_000)
    expect(page.get_by_label("Draw pile (")).to_have_value("3♠")
    expect(page.get_by_label("Hand (")).to_have_value("2h3h4h5h6h")


def test_the_first_taps_get_guidance(visit):
    page = visit(EDITOR)
    message = page.locator("#verdict .message:not(.bad)")
    expect(message).to_have_text("Choose one to five cards for the hand.")
    tap(page, "2 of spades")
    expect(message).to_contain_text("choose two cards for the centre piles")
    page.get_by_label("Centre piles").tap()
    tap(page, "3 of spades")
    expect(message).to_have_text("Choose one more card for the centre piles.")
