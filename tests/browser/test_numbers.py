"""Typed key by key, since it is the browser that may drop a digit."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.test_teachers_pages import THREE, make_link

TWELVES = ["١٢", "۱۲", "१२", "１２", "\u200f12 "]


@pytest.mark.parametrize("twelve", TWELVES)
def test_a_games_numbers_are_read_in_any_script(visit, twelve):
    page = visit("/practice/setup/?with=together&even=south")
    page.get_by_text("Change the rules").click()
    for name, typed in {"to": twelve, "timer": "٩٠", "wait": "۳"}.items():
        page.locator(f'[name="{name}"]').press_sequentially(typed)
    page.get_by_role("button", name="Deal").first.click()
    page.goto(page.locator('a[href*="/setup/"]').first.get_attribute("href"))
    for name, read in {"to": "12", "timer": "90", "wait": "3"}.items():
        expect(page.locator(f'[name="{name}"]')).to_have_value(read)


def test_pupils_are_counted_in_any_script_and_a_slip_can_be_put_right(visit):
    page = make_link(visit(THREE))
    page.locator("#to-class").click()
    for typed, shown in [("٩٩٩", "Give a number of pupils from 1 to"), ("\u200f١٢", "12 pupils")]:
        page.get_by_label("How many?").press_sequentially(typed)
        page.get_by_role("button", name="Add pupils").click()
        expect(page.get_by_text(shown)).to_be_visible()


def test_no_template_has_the_browsers_own_number_field():
    templates = (Path(__file__).parents[2] / "templates").rglob("*.html")
    assert [one.name for one in templates if 'type="number"' in one.read_text()] == []
