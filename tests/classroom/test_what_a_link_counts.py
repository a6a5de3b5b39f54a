"""Only a finish through the link counts. Its mark counts all the help since the link was made."""

import csv
import io

import pytest
from django.core.management import call_command
from django.utils import timezone
from openpyxl import load_workbook

from speedsite.attempts.models import Participant, Standing
from tests.support.puzzles import solve
from tests.support.rounds import play_out
from tests.support.school import PUZZLE, Teacher, join, pupil_of, start, tap
from tutorial.classroom import register

pytestmark = pytest.mark.django_db
STEP = "/learn/aces/on-king/"
HELP = {
    "hint": lambda pupil: pupil.do("hint"),
    "wrong try": lambda pupil: pupil.play("8D", 0),
    "retry": lambda pupil: pupil.play("6S", 0).do("undo"),
}


@pytest.fixture
def teacher():
    return Teacher(item=PUZZLE)


def marks(teacher, link=None):
    page = teacher.open(f"/teach/link/{(link or teacher.link).code}/").page
    return [cell["class"][1] for cell in page.select(".grid tbody .mark")]


def marks_everywhere(teacher):
    """Of the one pupil: in the grid, the workbook, the CSV and their own page."""
    book = load_workbook(io.BytesIO(teacher.client.get(f"{teacher.link_page}results.xlsx").content))
    text = teacher.client.get(f"{teacher.link_page}results.csv").text
    rows = [list(book.active.values)[1], list(csv.reader(io.StringIO(text)))[1]]
    own = teacher.open(f"{teacher.class_page}pupil/1/").page.select("a.mark")
    assert len(own) > 1, "by rule, and by link"
    return {*marks(teacher), *(row[-2] for row in rows), *(one["class"][1] for one in own)}


def copy_of(teacher):
    return teacher.make_link(audience=teacher.classroom.id, item=teacher.link.addresses)


def struggle(pupil):
    for _time in range(2):
        pupil.do("hint").play("6S", 0).do("undo")
    return pupil


@pytest.mark.parametrize("in_a_copy", [False, True])
def test_a_solve_outside_does_not_finish_it_and_its_help_counts_at_the_finish(teacher, in_a_copy):
    pupil = start(join(teacher.link), teacher.link).play("6S", 0)
    solve(struggle(pupil.open(copy_of(teacher).address_of(PUZZLE) if in_a_copy else PUZZLE)))
    assert marks(teacher) == ["started"]
    assert start(pupil, teacher.link).state == "playing"
    solve(pupil)
    assert marks_everywhere(teacher) == {"helped"}


@pytest.mark.parametrize("kind", HELP)
def test_help_outside_before_a_solve_inside_is_help(teacher, kind):
    pupil = HELP[kind](join(teacher.link).open(PUZZLE))
    assert marks(teacher) == ["not-started"]
    solve(start(pupil, teacher.link))
    assert marks_everywhere(teacher) == {"helped"}


def test_a_puzzle_solved_cleanly_outside_is_played_again_through_the_link(teacher):
    pupil = start(solve(join(teacher.link).open(PUZZLE)), teacher.link)
    assert pupil.state == "playing" and marks(teacher) == ["not-started"]
    solve(pupil)
    assert marks_everywhere(teacher) == {"clean"}


def test_last_weeks_struggle_does_not_spoil_a_link_made_since(teacher):
    pupil = solve(struggle(start(join(teacher.link), teacher.link)))
    follow_up = copy_of(teacher)
    solve(start(pupil, follow_up))
    assert (marks(teacher), marks(teacher, follow_up)) == (["helped"], ["clean"])


@pytest.mark.parametrize(("is_helped_since", "mark"), [(False, "clean"), (True, "helped")])
def test_in_a_try_that_is_older_than_the_link_only_new_help_counts(teacher, is_helped_since, mark):
    pupil = join(teacher.link).open(PUZZLE).do("hint")
    follow_up = copy_of(teacher)
    solve(pupil.do("hint") if is_helped_since else pupil)
    solve(start(pupil, follow_up))
    assert marks(teacher, follow_up) == [mark]


@pytest.mark.parametrize("is_linked", [False, True])
@pytest.mark.parametrize(("is_before", "mark"), [(True, "helped"), (False, "clean")])
def test_help_in_a_second_tab_counts_only_before_the_finish(teacher, is_linked, is_before, mark):
    pupil = start(join(teacher.link), teacher.link)
    other = pupil.another_tab(teacher.link.address_of(PUZZLE) if is_linked else PUZZLE)
    other.play("6S", 0)
    if is_before:
        other.do("hint")
    solve(pupil)
    assert marks(teacher) == [mark]
    solve(other.do("hint").do("undo"))
    assert marks(teacher) == [mark]


def test_a_games_mark_is_that_of_the_game_that_was_finished():
    teacher = Teacher(item="/practice/?pace=wait")
    pupil = start(join(teacher.link), teacher.link)
    other = pupil.another_tab(teacher.link.address_of("/practice/?pace=wait"))
    pupil.do("start")
    other.do("start")
    assert Participant.objects.count() == 2
    Participant.objects.filter(id=other.participant.id).update(hints=1)
    play_out(pupil)
    assert marks(teacher) == ["clean"]


def test_a_solve_made_while_it_was_closed_never_counts():
    teacher = Teacher(item=STEP)
    pupil = start(join(teacher.link), teacher.link).do("hint")
    teacher.client.post(f"{teacher.link_page}close/")
    pupil.another_tab(STEP).solve_step()
    teacher.client.post(f"{teacher.link_page}close/", {"reopen": ""})
    pupil.play("4D", 1)
    assert marks(teacher) == ["started"]


def test_a_struggle_outside_shows_nobody_as_stuck(teacher):
    struggle(start(join(teacher.link), teacher.link).play("6S", 0).open(PUZZLE))
    assert marks(teacher) == ["started"]


def test_deleting_the_link_in_which_help_was_taken_changes_no_other_mark(teacher):
    copy = copy_of(teacher)
    pupil = solve(start(start(join(teacher.link), copy).do("hint"), teacher.link))
    register.delete_link(copy)
    solve(pupil.open(f"{PUZZLE}&after={pupil.attempt.id.hex}"))
    assert marks(teacher) == ["helped"]


def test_help_taken_alone_marks_only_that_one_of_a_pair(teacher):
    tablet = join(teacher.link).open(PUZZLE).do("hint")
    solve(start(tap(tablet, f"/c/{teacher.link.code}/two/", "I am new here"), teacher.link))
    assert marks(teacher) == ["helped", "clean"]


@pytest.mark.parametrize("keeps_solver", [False, True])
@pytest.mark.parametrize(("is_before", "mark"), [(True, "helped"), (False, "clean")])
def test_two_names_that_are_merged_are_marked_as_one_child(teacher, keeps_solver, is_before, mark):
    solver, other = join(teacher.link), join(teacher.link).open(PUZZLE)
    if is_before:
        other.do("hint")
    solve(start(solver, teacher.link))
    other.do("hint")
    register.merge(*map(pupil_of, (other, solver) if keeps_solver else (solver, other)))
    assert marks(teacher) == [mark]


@pytest.mark.django_db(transaction=True)
def test_the_marks_of_release_0_2_outlast_more_work_and_a_merge(teacher):
    outside, inside, kept = (join(teacher.link) for _pupil in range(3))
    solve(start(outside, teacher.link).play("6S", 0).another_tab(PUZZLE).do("hint"))
    solve(start(inside.open(PUZZLE).do("hint"), teacher.link))
    unfinished = Standing.objects.filter(link_code=teacher.link.code, done_at=None)
    assert unfinished.update(done_at=timezone.now()) == 1
    try:
        call_command("migrate", "attempts", "0011", verbosity=0)
    finally:
        call_command("migrate", verbosity=0)
    assert Participant.objects.exclude(solved_outside_at=None).count() == 1

    outside.do("hint")
    inside.open(f"{PUZZLE}&after={inside.attempt.id.hex}").do("hint")
    assert marks(teacher) == ["clean", "clean", "not-started"]
    kept.open(PUZZLE).do("hint")
    register.merge(pupil_of(outside), pupil_of(kept))
    assert marks(teacher) == ["clean", "clean"]
