import pytest
from django.core import signing

from tests.support.forms import fill
from tests.support.player import Player, soup_of, text_of
from tests.support.puzzles import solve
from tests.support.school import ITEMS, PUZZLE, Teacher, join, start
from tutorial.classroom.editing import edits
from tutorial.classroom.editing.edits import merge_lists

pytestmark = pytest.mark.django_db
ACES, _PUZZLE, GAME = ITEMS
STUCK, REFILL = "/learn/stuck/", "/learn/refill/"


def fields_of(page):
    form = page.select_one("#link-form")
    fields = {name: form.select_one(f'[name="{name}"]')["value"] for name in ("opened", "title")}
    items = [one["value"] for one in form.select('[name="item"]')]
    return fields | {"note": form.textarea.get_text().strip(), "item": items}


def open_editor(teacher):
    return fields_of(teacher.open(f"{teacher.link_page}edit/").page)


def send(teacher, form, **changes):
    response = teacher.client.post(f"{teacher.link_page}edit/", form | changes)
    teacher.link.refresh_from_db()
    return response


def names(teacher):
    return [one.get_text(" ", strip=True) for one in teacher.page.select(".grid thead th")[1:]]


@pytest.mark.parametrize(
    ("mine", "theirs", "merged"),
    [
        ("abc", "cab", "cab"),
        ("cab", "abcd", "cabd"),
        ("abcx", "abcy", "abcyx"),
        ("axbc", "ac", "axc"),
        ("bc", "ab", "b"),
        ("abcx", "abcx", "abcx"),
        ("cba", "bac", "cba"),
    ],
)
def test_two_lists_made_from_abc_are_merged(mine, theirs, merged):
    assert merge_lists(list("abc"), list(mine), list(theirs)) == list(merged)


def test_a_stale_form_keeps_both_teachers_changes(teacher):
    form = open_editor(teacher)
    send(teacher, form, title="Tuesday", item=[ACES, PUZZLE, STUCK])
    assert send(teacher, form, note="Bring cards", item=[REFILL, *ITEMS]).status_code == 302
    assert (teacher.link.title, teacher.link.note) == ("Tuesday", "Bring cards")
    assert teacher.link.addresses == [REFILL, ACES, PUZZLE, STUCK]


def test_two_new_titles_are_both_shown_before_either_is_lost(teacher):
    form = open_editor(teacher)
    send(teacher, form, title="Theirs", item=[*ITEMS, STUCK])
    asked = send(teacher, form, title="Mine", item=[ACES, PUZZLE])
    assert "Their title is “Theirs”" in text_of(asked) and teacher.link.title == "Theirs"
    send(teacher, fields_of(soup_of(asked)))
    assert (teacher.link.title, teacher.link.addresses) == ("Mine", [ACES, PUZZLE, STUCK])


@pytest.mark.parametrize(
    ("theirs", "mine", "cause"),
    [
        ([ACES], [GAME], "at least one activity"),
        ([*ITEMS, STUCK], [*ITEMS, f"{STUCK}flip/"], "“The flip”, or a part of it"),
    ],
)
def test_lists_that_cannot_both_hold_are_not_saved(teacher, theirs, mine, cause):
    form = open_editor(teacher)
    send(teacher, form, item=theirs)
    assert cause in text_of(send(teacher, form, item=mine)) and teacher.link.addresses == theirs


def test_a_version_that_the_site_did_not_write_is_refused(teacher):
    assert send(teacher, open_editor(teacher), opened="x").status_code == 400


def test_an_activity_taken_out_keeps_its_results_and_can_be_put_back(teacher):
    solve(join(teacher.link).open(f"{PUZZLE}&assignment={teacher.link.code}"))
    send(teacher, open_editor(teacher), item=[ACES])
    send(teacher, open_editor(teacher), title="Edited again")
    assert teacher.grid() == [["not started", "done"]]
    assert names(teacher) == ["The ace", "Taken out Puzzle: a chain of 3"]
    assert "Solved." in teacher.open(teacher.page.select_one(".grid td a")["href"]).html
    export = teacher.client.get(f"{teacher.link_page}results.csv").text
    assert "Taken out: Puzzle: a chain of 3" in export and ",0,not started,,done," in export

    form = open_editor(teacher)
    change = teacher.page.select_one('[aria-label^="Put back"]')["value"]
    send(teacher, fields_of(soup_of(send(teacher, form, change=change))))
    assert teacher.grid() == [["not started", "done"]]
    assert names(teacher) == ["The ace", "Puzzle: a chain of 3"]


def test_an_activity_taken_out_two_saves_before_its_first_move_has_a_column(teacher):
    pupil = join(teacher.link).open(teacher.link.address_of(PUZZLE))
    send(teacher, open_editor(teacher), item=[ACES])
    send(teacher, open_editor(teacher), title="Edited again")
    solve(pupil)
    assert teacher.grid() == [["not started", "done"]]
    assert names(teacher) == ["The ace", "Taken out Puzzle: a chain of 3"]


def test_columns_that_would_not_fit_on_paper_go_in_a_further_table(teacher):
    solve(join(teacher.link).open(teacher.link.address_of(PUZZLE)))
    games = [f"/practice/?pace=1&timer={seconds}" for seconds in range(20, 50)]
    send(teacher, open_editor(teacher), item=games)
    assert teacher.grid() == [["not started"] * 30, ["done"]]
    assert names(teacher)[-1] == "Taken out Puzzle: a chain of 3"
    assert "Solved." in teacher.open(teacher.page.select_one(".grid td a")["href"]).html


def test_only_activities_with_no_results_are_ever_forgotten(teacher, monkeypatch):
    monkeypatch.setattr(edits, "MOST_REMEMBERED", 1)
    solve(join(teacher.link).open(teacher.link.address_of(PUZZLE)))
    for address in (PUZZLE, ACES, STUCK, REFILL):
        send(teacher, open_editor(teacher), item=[address])
    assert teacher.link.removed == [PUZZLE, STUCK]


def test_a_form_that_release_0_2_signed_is_saved(teacher):
    opened = signing.dumps(["Monday", "", ITEMS], salt="tutorial.classroom.edits", compress=True)
    send(teacher, open_editor(teacher), opened=opened, title="Tuesday")
    assert teacher.link.title == "Tuesday"


def test_a_lesson_swapped_for_one_of_its_steps_shows_under_both(teacher):
    pupil = start(join(teacher.link), teacher.link)
    for _step in range(3):
        pupil.solve_step().follow("next")
    send(teacher, open_editor(teacher), item=[f"{ACES}on-two/"])
    assert teacher.grid() == [["done", "done"]]


@pytest.mark.parametrize(
    ("pasted", "address"),
    [
        ("http://x.test/practice/setup/?layout=spit&pace=2", "/practice/?layout=spit&pace=2"),
        (
            "x.test/puzzles/editor/?hand=7%E2%99%A0+8c&piles=6d+jc&draw=&north=",
            "/puzzles/position/?hand=7S,8C&piles=6D,JC",
        ),
        ("Try this (http://x.test/learn/aces/). It is good!", "/learn/aces/"),
        ("\u200fx.test/practice/?pace=2.\u200e", "/practice/?layout=classic&pace=2"),
        ("/puzzles/position/?hand=%D9%A7S&piles=6D,JC", "/puzzles/position/?hand=7S&piles=6D,JC"),
    ],
)
def test_a_link_can_be_pasted_from_the_set_up_the_editor_or_a_message(pasted, address):
    assert Teacher(item=[], pasted=pasted).link.addresses == [address]


def test_no_two_activities_share_a_name_whatever_their_order():
    named = {
        "/puzzles/position/?hand=7S&piles=6D,JC": "Puzzle: a chain of 1 (6♦ J♣) (2)",
        "/puzzles/position/?hand=7H&piles=6D,JC": "Puzzle: a chain of 1 (6♦ J♣) (1)",
        "/puzzles/position/?hand=2S&piles=3D,9C": "Puzzle: a chain of 1 (3♦ 9♣)",
        "/learn/stuck/flip/": "The flip (Stuck!)",
        "/learn/try-out/stuck/": "The flip (Quick try-out)",
        GAME: "Classic: Sprout (one round)",
        f"{GAME}&match=wins": "Classic: Sprout (match to 3)",
    }
    for addresses in (list(named), list(named)[::-1]):
        teacher = Teacher(item=addresses)
        join(teacher.link)
        assert names(teacher.open(teacher.link_page)) == [named[one] for one in addresses]


@pytest.mark.parametrize(("title", "stem"), [("Monday", "Monday"), ("x" * 60, "x" * 56)])
def test_each_copy_has_a_name_of_its_own(title, stem):
    teacher = Teacher(title=title)
    link = teacher.link
    for number in (2, 3):
        editor = Player(f"/teach/new/?copy={link.code}", teacher.client).page
        link = teacher.make_link(title=editor.select_one('[name="title"]')["value"])
        assert link.title == f"{stem} ({number})"


def test_a_link_for_a_class_deleted_meanwhile_says_so_and_keeps_the_draft(teacher):
    form = fill(teacher, f"/teach/new/?add={STUCK}", "Make the link", title="Tuesday")
    teacher.client.post(f"{teacher.class_page}delete/")
    answer = form.send()
    assert "That class was deleted" in text_of(answer)
    assert soup_of(answer).select_one('[name="item"]')["value"] == STUCK
