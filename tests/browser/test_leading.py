"""A teacher and three pupils, each in a browser of their own."""

from playwright.sync_api import expect

from tests.support.browser import LAPTOP, Board
from tests.support.sprints import chains_on


def press(teacher, words):
    with teacher.expect_navigation():
        teacher.get_by_role("button", name=words).click()


def lesson(visit, count):
    teacher = visit("/teach/new/?add=/learn/the-cards/goal/", LAPTOP)
    teacher.get_by_label("Title").fill("Monday")
    press(teacher, "Make the link")
    link = teacher.locator("#address").input_value()
    pupils = [visit(link) for _pupil in range(count)]
    for pupil in pupils:
        with pupil.expect_request("**/follow/**"):
            pupil.get_by_role("button", name="I am new here").tap()
    press(teacher, "Start the lesson")
    expect(teacher.locator("#lead-bar")).to_contain_text(f"{count} screen")
    return teacher, pupils


def test_a_class_is_moved_paired_paused_and_watched(visit):
    teacher, pupils = lesson(visit, 3)
    teacher.get_by_text("Send everyone to…").click()
    with teacher.expect_navigation():
        teacher.locator("#lead-item-1").click()
    for pupil in pupils:
        pupil.wait_for_url("**/goal/**")
    press(teacher, "Pair everyone")
    for pupil in pupils:
        pupil.wait_for_url("**/table/**")
        assert Board(pupil).fits_the_screen()
        expect(Board(pupil).action("leave")).to_be_hidden()
        Board(pupil).action("start").tap()
    expect(teacher.get_by_text("Playing")).to_have_count(2)
    press(teacher, "Table 1")
    expect(teacher.locator("[data-card]")).to_have_count(2)

    press(teacher, "Eyes up")
    for pupil in pupils:
        expect(pupil.get_by_role("dialog")).to_be_visible()
        Board(pupil).wait_for("paused")
    for key in ("Escape", "Escape", "p"):
        pupils[0].keyboard.press(key)
    expect(pupils[0].get_by_role("dialog")).to_be_visible()
    pupils[0].reload()
    expect(pupils[0].get_by_role("dialog")).to_be_visible()
    press(teacher, "Carry on")
    for pupil in pupils:
        Board(pupil).action("resume").tap()
    for pupil in pupils:
        Board(pupil).wait_for("playing")


def test_the_total_grows_and_a_screen_that_is_cut_off_uncovers_itself(visit):
    teacher, (pupil,) = lesson(visit, 1)
    pupil.context.clock.install()
    press(teacher, "Class sprint")
    pupil.wait_for_url("**/sprint/**")
    Board(pupil).press("start")
    for play in chains_on(pupil)[-1]:
        Board(pupil).play(*play)
    expect(teacher.locator("#total")).to_have_text("1")

    with Board(pupil).answered():
        press(teacher, "Eyes up")
    expect(pupil.get_by_role("dialog")).to_be_visible()
    left = pupil.locator("#clock").text_content()
    pupil.clock.fast_forward(5000)
    assert pupil.locator("#clock").text_content() == left
    pupil.context.set_offline(True)
    with pupil.expect_event("requestfailed", lambda request: "wait=" not in request.url):
        pupil.clock.run_for(3000)
    pupil.clock.fast_forward(31_000)
    expect(pupil.get_by_role("dialog")).to_be_hidden()


def test_a_leavers_opponent_is_moved_on_without_touching_the_screen(visit):
    teacher, pupils = lesson(visit, 2)
    press(teacher, "Pair everyone")
    for pupil in pupils:
        pupil.wait_for_url("**/table/**")
        Board(pupil).action("start").tap()
    for pupil in pupils:
        Board(pupil).wait_for("playing")
    Board(pupils[1]).action("pause").tap()
    expect(pupils[0].get_by_text("If your opponent has gone").first).to_be_visible()
    teacher.goto(teacher.url.replace("stage/", "projector/"))
    with teacher.expect_navigation():
        teacher.locator("#pupil-2 .send-out").click()
    expect(pupils[0].get_by_text("You play North, the robot")).to_be_visible()
    Board(pupils[0]).wait_for("ready")
