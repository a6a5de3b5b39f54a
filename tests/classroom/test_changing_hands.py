"""When the people at a tablet change, work and sign-ins stay with those who own them."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support.forms import fill
from tests.support.player import Player, text_of
from tests.support.school import PUZZLE, Teacher, join, pupil_of, start, tap
from tutorial.classroom.models import Pupil

STEP = "/learn/aces/on-king/"


@pytest.fixture
def teacher(db):
    return Teacher(item=STEP)


def two(teacher):
    return f"{teacher.link.get_absolute_url()}two/"


def pair_at(teacher):
    return tap(join(teacher.link), two(teacher), "I am new here")


def remembered(device):
    return [tile.b.get_text() for tile in device.open("/me/").page.select('[name="who"]')]


def test_a_board_begun_by_two_marks_nobody_once_one_has_left(teacher):
    tablet = start(pair_at(teacher), teacher.link).do("hint")
    tap(tablet.another_tab("/"), teacher.link.get_absolute_url(), f"Just {pupil_of(tablet).name}")
    answer = tablet.post(card="AH", pile=0)
    assert answer.status_code == 409 and "The players here have changed" in text_of(answer)
    assert teacher.grid() == [["started"], ["started"]]


def test_a_partner_who_joins_a_pupil_from_last_week_shares_the_work(teacher, time_machine):
    tablet = join(teacher.link)
    time_machine.move_to(timezone.now() + timedelta(days=7))
    start(tap(tablet, two(teacher), "I am new here"), teacher.link).solve_step()
    assert teacher.grid() == [["done"], ["done"]]


def test_a_tablet_remembers_a_new_partner_but_not_one_who_came_by_their_code(teacher):
    tablet = pair_at(teacher)
    teacher.add_pupils(1)
    first, new, carded = Pupil.objects.all()
    tap(tablet, two(teacher), "Go", code=carded.learner.code)
    assert sorted(remembered(tablet)) == sorted([str(first), str(new)])


def test_a_pupil_who_is_forgotten_on_a_tablet_leaves_the_room(teacher):
    tablet = join(teacher.link)
    tablet.client.post(tablet.open("/me/").page.select_one('[href^="/me/forget/"]')["href"])
    assert teacher.lobby() == []
    assert "I am new here" in start(tablet, teacher.link).text


def test_deleting_ones_progress_does_not_hand_the_tablet_to_the_partner(teacher):
    tablet = pair_at(teacher)
    tap(tablet, tablet.client.get("/progress/delete/").url, "Delete")
    assert teacher.lobby() == []


def test_a_pick_that_has_ended_can_make_no_move_once_its_link_is_deleted(teacher):
    teacher.add_pupils(1)
    teacher.open_room()
    tablet = tap(Player(), teacher.link.get_absolute_url(), str(Pupil.objects.get()))
    start(tablet, teacher.link)
    teacher.client.post(f"{teacher.link_page}delete/")
    answer = tablet.post(card="AH", pile=0)
    assert answer.status_code == 409 and "not playing as that animal" in text_of(answer)


def test_a_closed_link_refuses_a_pages_form_as_it_does_a_move(teacher):
    old = teacher.make_link(title="Last week", audience=teacher.classroom.id, item=PUZZLE)
    pupil = start(join(teacher.link), old).play("4H", 0).follow("replay")
    teacher.client.post(f"/teach/link/{old.code}/close/")
    assert pupil.client.post(f"{pupil.path}?assignment={old.code}").status_code == 410


def test_an_embed_that_names_a_link_puts_nothing_in_its_results(teacher):
    pupil = join(teacher.link).open(f"/embed{teacher.link.address_of(STEP)}")
    assert teacher.link.code not in pupil.page.select_one("#board form")["action"]
    pupil.solve_step()
    assert teacher.grid() == [["not started"]]


def test_a_child_who_is_merged_stays_at_their_tablet(teacher):
    teacher.add_pupils(1)
    join(teacher.link)
    fill(teacher, f"{teacher.class_page}pupil/2/", "Merge", into=1).send()
    assert teacher.lobby() == [[1]]


def test_a_partner_taken_on_at_an_old_tablet_gets_no_work_from_the_new_one(teacher):
    old = join(teacher.link)
    new = tap(Player(), "/c/", "Go", code=pupil_of(old).learner.code)
    tap(old, two(teacher), "I am new here")
    start(new, teacher.link).solve_step()
    assert teacher.grid() == [["done"], ["not started"]]
