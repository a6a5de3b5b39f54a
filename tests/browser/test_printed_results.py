"""A link's results, read back from the PDF that the browser prints."""

import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.test_teachers_pages import make_link
from tests.support.browser import LAPTOP, TABLET

GAMES = [
    f"add=/practice/%3Fpace={pace}%26layout={layout}%26jokers=on%26doubles=on"
    for layout in ("classic", "spit", "four-stacks")
    for pace in range(1, 11)
]
ROW = re.compile(r"(\d+)\. [A-Z][\w\s]+((?:–\s*)*)")
"""A pupil's number and name, then a dash for each activity that is not started."""
A4_TEXT_WIDTH = 703  # 210 mm less two margins of 12, and narrower than Letter's.
HEADINGS_OUT_OF_THEIR_CELLS = """() => [...document.querySelectorAll(".grid thead span")]
  .filter((words) => {
    const range = document.createRange();
    range.selectNodeContents(words);
    const [ink, cell] = [range, words.parentElement].map((one) => one.getBoundingClientRect());
    return ink.left < cell.left - 1 || ink.right > cell.right + 1 || ink.top < cell.top;
  }).map((words) => words.textContent)"""


def results_of(visit, query, pupils, device=LAPTOP):
    page = make_link(visit(f"/teach/new/?{query}", device), class_name="Otters")
    results = page.url
    page.locator("#to-class").click()
    page.get_by_label("How many?").fill(str(pupils))
    page.get_by_role("button", name="Add pupils").click()
    expect(page.get_by_role("heading", name=f"{pupils} pupils")).to_be_visible()
    page.goto(results)
    return page


@pytest.mark.parametrize(
    ("query", "columns", "pupils", "device"),
    [
        ("&".join(GAMES[:7]), 7, 5, LAPTOP),
        ("plan=first-lesson", 12, 12, LAPTOP),
        ("plan=first-lesson", 12, 30, TABLET),
        ("&".join(GAMES), 30, 50, LAPTOP),
    ],
    ids=["7 by 5", "12 by 12", "12 by 30", "30 by 50"],
)
def test_every_column_prints_and_no_row_is_split(visit, query, columns, pupils, device):
    page = results_of(visit, query, pupils, device)
    for paper in ("A4", "Letter"):
        sheets = [one.extract_text() for one in PdfReader(BytesIO(page.pdf(format=paper))).pages]
        rows = [row for one in sheets for row in ROW.findall(one)]
        whole = [(int(number), dashes.count("–")) for number, dashes in rows]
        assert whole == [(number + 1, columns) for number in range(pupils)]
        assert all("Pupil" in one for one in sheets if ROW.search(one))
        assert "Otters" in sheets[0] and not re.search("Live|private key", "".join(sheets))
    results = page.url
    for language in ("en", "uk", "ar"):
        page.goto(f"{results}?lang={language}")
        page.emulate_media(media="screen")
        page.set_viewport_size(device["viewport"])
        assert page.evaluate(HEADINGS_OUT_OF_THEIR_CELLS) == []
        page.emulate_media(media="print")
        page.set_viewport_size({"width": A4_TEXT_WIDTH, "height": 1000})
        assert page.evaluate(HEADINGS_OUT_OF_THEIR_CELLS) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= A4_TEXT_WIDTH


def test_a_line_parts_each_heading_from_the_next(visit):
    page = results_of(visit, "plan=first-lesson", 30)
    for heading in page.locator(".grid thead th + th").all():
        expect(heading).to_have_css("border-left-width", "1px")
