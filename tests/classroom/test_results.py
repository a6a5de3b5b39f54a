import csv
import io

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.http import parse_header_parameters
from openpyxl import load_workbook

from tests.support.rounds import play_out
from tests.support.school import PUZZLE, Teacher, join, start


def miss_the_ace(link):
    return start(join(link), link).play("4D", 1)


def test_the_grid_shows_done_started_and_not_started(teacher):
    miss_the_ace(teacher.link).open(f"{PUZZLE}&assignment={teacher.link.code}").play("4H", 0)
    pupil = start(join(teacher.link), teacher.link)
    for _step in range(3):
        pupil.solve_step().follow("next")
    assert teacher.grid() == [
        ["started", "started", "not started"],
        ["done", "not started", "not started"],
    ]


def test_work_outside_the_link_stays_private(teacher):
    join(teacher.link).open("/learn/aces/").solve_step()
    assert teacher.grid() == [["not started"] * 3]


def test_the_commonest_mistakes_are_in_words_and_link_to_their_step(teacher):
    for _pupil in range(6):
        miss_the_ace(teacher.link).play("9C", 1)
    top = teacher.open(teacher.link_page).page.select_one(".mistakes a")
    assert (top.get_text(), top["href"]) == ("6 pupils missed king to ace", "/learn/aces/on-king/")


@pytest.mark.parametrize(
    ("step", "move", "words"),
    [
        ("no-turns/one-at-a-time", "say Both at once", "chose to play two cards at once"),
        ("refill/never-six", "say Yes", "wanted to draw with a full hand"),
        ("first-game/first-play", "5H on 6D", "played a card that fits, but not the one asked for"),
        ("timed/time-up", "say North", "mixed up who wins when a round stops early"),
        ("spit/take-a-pile", "tap centre-0", "did not take the smaller pile in Spit"),
    ],
)
def test_a_mistake_is_named_for_what_the_pupil_did(db, step, move, words):
    teacher = Teacher(item=f"/learn/{step}/")
    start(join(teacher.link), teacher.link).make(move)
    top = teacher.open(teacher.link_page).page.select_one(".mistakes a")
    assert (top.get_text(), top["href"]) == (f"1 pupil {words}", f"/learn/{step}/")


def test_a_cell_opens_the_replay_and_a_mistake_can_be_shown_unnamed(teacher):
    miss_the_ace(teacher.link)
    name = teacher.classroom.pupils.get().name
    teacher.open(teacher.open(teacher.link_page).page.select_one(".grid td a")["href"])
    assert name in teacher.text and "The 4 is 2 steps from the 6" in teacher.html
    teacher.open(f"{teacher.link_page}mistake/king-ace/")
    assert name not in teacher.html and "The 4 is 2 steps from the 6" in teacher.html


def test_the_live_grid_is_sent_only_when_something_changed(teacher):
    pupil = miss_the_ace(teacher.link)
    address = teacher.open(teacher.link_page).page.select_one("#results")["data-news"]
    assert teacher.client.get(address).status_code == 204
    pupil.solve_step()
    assert teacher.client.get(address).status_code == 200


def test_the_query_count_does_not_grow_with_the_class(teacher):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for page in ("", "live/", "results.csv", "results.xlsx"):
                assert teacher.client.get(teacher.link_page + page).status_code == 200
            for page in ("", "cards/"):
                assert teacher.client.get(teacher.class_page + page).status_code == 200
        return len(made)

    miss_the_ace(teacher.link)
    few = queries()
    for _pupil in range(15):
        miss_the_ace(teacher.link)
    assert queries() == few


def test_the_export_opens_in_excel_and_runs_no_formula(db, set_time):
    set_time("2026-09-14 10:00")
    teacher = Teacher(title='=HYPERLINK("x"), é', class_name="@Owls")
    miss_the_ace(teacher.link)
    response = teacher.client.get(f"{teacher.link_page}results.csv")
    assert response.content.startswith(b"\xef\xbb\xbfNumber,") and b"\r\n" in response.content
    assert response["Content-Disposition"] == "attachment; filename*=utf-8''hyperlinkx-%C3%A9.csv"
    (row,) = csv.DictReader(io.StringIO(response.content.decode("utf-8-sig")))
    assert (row["Class"], row["Lesson link"]) == ("'@Owls", '\'=HYPERLINK("x"), é')
    assert (row["1. The ace"], row["1. The ace: date"]) == ("started", "2026-09-14")


@pytest.mark.parametrize("title", ['=HYPERLINK("x"), é', "{=1+1}", "<r>&</r>", "007", "http://a.b"])
def test_the_workbook_keeps_text_as_text_and_dates_as_dates(db, set_time, title):
    set_time("2026-09-14 10:00")
    teacher = Teacher(title=title, class_name="3-4", item="/learn/aces/")
    miss_the_ace(teacher.link)
    button = teacher.open(teacher.link_page).page.find("a", string="Download for Excel")
    response = teacher.client.get(button["href"])
    assert parse_header_parameters(response["Content-Disposition"])[1]["filename"].endswith(".xlsx")
    header, row = load_workbook(io.BytesIO(response.content)).active
    assert [cell.value for cell in header[4:]] == [
        *("Activities done", "1. The ace", "1. The ace: date", "1. The ace: how it went"),
        "1. The ace: with a partner",
    ]
    assert [cell.value for cell in row[2:6]] == ["3-4", title, 0, "started"]
    assert "".join(cell.data_type for cell in row) == "nsssnsdnn"
    assert row[6].value.isoformat() == "2026-09-14T00:00:00"


def test_the_workbook_has_a_row_for_each_pupil_in_any_alphabet(db):
    teacher = Teacher(title="Середа 🃏", class_name="الصف ٣", item=["/learn/aces/on-king/", PUZZLE])
    start(join(teacher.link), teacher.link).solve_step()
    miss_the_ace(teacher.link)
    teacher.add_pupils(1)
    book = load_workbook(io.BytesIO(teacher.client.get(f"{teacher.link_page}results.xlsx").content))
    _header, *rows = book.active.values
    assert [(row[0], *row[2:6], row[7]) for row in rows] == [
        (1, "الصف ٣", "Середа 🃏", 1, "done", "not started"),
        (2, "الصف ٣", "Середа 🃏", 0, "started", "not started"),
        (3, "الصف ٣", "Середа 🃏", 0, "not started", "not started"),
    ]


def test_the_live_poll_sets_no_cookie(teacher):
    response = teacher.client.get(f"{teacher.link_page}live/", headers={"HX-Request": "true"})
    assert not response.cookies and "no-store" in response["Cache-Control"]


def test_a_match_is_done_only_when_it_is_over(db):
    teacher = Teacher(item="/practice/?pace=1&match=wins&to=2")
    pupil = play_out(start(join(teacher.link), teacher.link))
    while "won the match" not in pupil.prompt:
        assert teacher.grid() == [["started"]]
        play_out(pupil.follow("next"))
    assert teacher.grid() == [["done"]]
