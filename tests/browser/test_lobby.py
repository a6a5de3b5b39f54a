from playwright.sync_api import expect

from tests.support.browser import LAPTOP, Board


def test_animals_appear_on_the_projector_and_a_wrong_pick_is_undone(visit):
    teacher = visit("/teach/new/?add=/learn/the-cards/goal/", LAPTOP)
    teacher.get_by_label("Title").fill("Monday")
    teacher.get_by_role("button", name="Make the link").click()
    link, results = teacher.locator("#address").input_value(), teacher.url
    teacher.locator('main a[href*="/class/"]').first.click()
    teacher.get_by_label("How many?").fill("3")
    teacher.get_by_role("button", name="Add pupils").click()
    expect(teacher.locator(".register li")).to_have_count(3)
    teacher.goto(f"{results}projector/")
    teacher.get_by_role("button", name="Start the lesson").click()
    expect(teacher.get_by_role("button", name="End the lesson")).to_be_visible()

    tablet = visit(link)
    tablet.get_by_role("link", name="We are two").tap()
    expect(tablet.get_by_role("heading", name="Who is first?")).to_be_visible()
    tablet.get_by_role("button", name="2.").tap()
    expect(teacher.locator("#pupil-2")).to_contain_text("Picked")
    tablet.get_by_role("button", name="I am new here").tap()
    expect(teacher.locator(".two .present")).to_have_count(2)
    tablet.get_by_role("link", name="Start").tap()
    tablet.wait_for_url("**/goal/**")
    assert Board(tablet).fits_the_screen()
    assert tablet.locator(".who b").evaluate(
        "(b) => b.scrollWidth <= b.clientWidth && b.scrollHeight <= 44"
    )

    teacher.get_by_role("button", name="Undo the pick of 2.").click()
    expect(teacher.locator(".present")).to_have_count(1)
    expect(tablet.locator(".who b")).to_contain_text("4.")
    teacher.locator("#out-4").click()
    expect(teacher.locator(".present")).to_have_count(0)
    expect(tablet.get_by_role("heading", name="Tap your animal")).to_be_visible()
    expect(tablet.get_by_text("not playing as that animal")).to_be_visible()
