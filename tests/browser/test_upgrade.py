"""Pages stay open while a real server stops, and the next release starts in its place."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, Board
from tests.support.server import Server

CHECKOUT = Path(__file__).parents[2]
ASKING = "The site has been updated. Reload to carry on."
SOON = {"timeout": 30_000}


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data", "--workers", "1") as running:
        yield running


@pytest.fixture
def next_release(tmp_path, server):
    """A copy of the site with another board and other styles, for the same port and data."""
    copy = tmp_path / "next"
    for part in ("speedsite", "puzzles", "tutorial", "templates", "static"):
        shutil.copytree(CHECKOUT / part, copy / part)
    with (copy / "static/site.css").open("a") as styles:
        styles.write(":root { --release: next; }")
    board = copy / "templates/board/board.html"
    board.write_text(board.read_text().replace("</form>", '<i id="next-release"></i></form>'))
    command = (sys.executable, "-m", "speedsite")
    upgraded = Server(
        server.data_dir, "--workers", "1", command=command, port=server.port, PYTHONPATH=str(copy)
    )
    yield upgraded
    if hasattr(upgraded, "process"):
        upgraded.kill()


def has_new_styles(page):
    return page.evaluate("getComputedStyle(document.body).getPropertyValue('--release')") != ""


def reload_when_asked(page):
    expect(page.locator("#toast")).to_contain_text(ASKING, **SOON)
    expect(page.locator("#next-release")).to_have_count(0)
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()
    assert has_new_styles(page)
    expect(page.locator("#next-release")).to_have_count(1)


def log_of(server, subject):
    with closing(sqlite3.connect(server.database)) as database:
        rows = database.execute("SELECT log FROM attempts_attempt WHERE subject = ?", [subject])
        return [line for (log,) in rows for line in log.splitlines()]


def play_unanswered(page, *codes):
    for code in codes:
        Board(page).card(code).click()
        Board(page).pile(0).click()


def test_boards_ask_for_a_reload_and_lose_no_move(visit, server, next_release):
    step = "/learn/aces/round-the-corner/"
    lesson, frame = visit(step), visit(f"/embed{step}")
    for page in (lesson, frame):
        Board(page).play("AD", 0)
    host = visit("/friend/", LAPTOP)
    Board(host).action("host").click()
    host.locator("#table-code").wait_for()
    guest = visit(host.url, LAPTOP)
    Board(guest).action("join").click()
    for page in (host, guest):
        Board(page).wait_for("ready")

    server.kill()
    server.start()
    Board(lesson).press("hint")
    expect(lesson.locator("#toast")).to_be_empty()

    server.kill()
    for page in (lesson, frame):
        play_unanswered(page, "KC", "QS")
        expect(page.locator("#toast")).to_contain_text("No connection")
    next_release.start()
    for page in (lesson, frame):
        expect(page.locator("#toast")).to_contain_text(ASKING, **SOON)
    assert sum("you KC 0" in line for line in log_of(server, "aces/round-the-corner")) == 2

    for page in (lesson, frame):
        reload_when_asked(page)
        expect(page.locator("#board")).to_have_attribute("data-result", "won")
    assert sum("you " in line for line in log_of(server, "aces/round-the-corner")) == 6

    for page in (host, guest):
        reload_when_asked(page)
    for page in (host, guest):
        Board(page).action("start").click()
    Board(host).wait_for("playing")


def test_a_classroom_carries_on_and_a_form_keeps_what_was_typed(visit, server, next_release):
    results = visit("/teach/new/?plan=first-lesson", LAPTOP)
    results.get_by_role("button", name="Make the link").click()
    results.wait_for_url("**/teach/link/**")
    link = results.locator("#address").input_value()
    projector, form = results.context.new_page(), results.context.new_page()
    projector.goto(f"{results.url}projector/")
    projector.get_by_role("button", name="Start the lesson").click()
    projector.get_by_role("button", name="End the lesson").wait_for()
    form.goto(f"{results.url}edit/")
    form.locator('[name="title"]').fill("Half typed")
    pupil = visit(link)
    pupil.get_by_role("button", name="I am new here").click()
    expect(projector.locator("#lobby .present")).to_have_count(1)
    pupil.locator("#orders").wait_for(state="attached")
    first_release = pupil.locator("html").get_attribute("data-release")

    server.kill()
    next_release.start()
    for page in (results, projector, pupil):
        expect(page.locator("html")).not_to_have_attribute("data-release", first_release, **SOON)
        page.wait_for_load_state()
        assert has_new_styles(page)
    expect(projector.locator("#lobby .present")).to_have_count(1)
    projector.get_by_role("button", name="Eyes up").click()
    expect(pupil.locator("#eyes-up")).to_be_visible()

    assert not has_new_styles(form)
    form.get_by_role("button", name="Save").click()
    expect(form.locator("h1")).to_contain_text("Half typed")
