"""The clear-out takes only what nobody is using."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support.forms import fill
from tests.support.lesson import come_in, listen, tell
from tests.support.player import Player, text_of
from tests.support.school import Teacher, join, start
from tutorial.classroom import expiry
from tutorial.classroom.expiry import expire

pytestmark = pytest.mark.django_db
STEP = "/learn/aces/on-king/"


@pytest.fixture
def wait(time_machine):
    return lambda days: time_machine.move_to(timezone.now() + timedelta(days=days))


@pytest.mark.parametrize("page", ["class_page", "link_page"])
def test_a_teachers_visit_keeps_their_class_and_nobody_elses(teacher, wait, page):
    idle = Teacher()
    wait(300)
    teacher.open(getattr(teacher, page))
    wait(300)
    expire()
    assert "Monday" in teacher.open(teacher.link_page).text
    assert idle.client.get(idle.link_page).status_code == 403


def test_a_class_is_spared_if_its_teacher_comes_back_during_the_clear_out(
    teacher, wait, monkeypatch
):
    taking_turns = expiry.taking_turns

    def after_a_visit():
        teacher.client.get(teacher.class_page)
        return taking_turns()

    monkeypatch.setattr(expiry, "taking_turns", after_a_visit)
    wait(600)
    expire()
    assert "Monday" in teacher.open(teacher.link_page).text


def test_a_guest_goes_after_eighteen_months_unless_they_have_played_since(wait):
    idle, busy = (Player(STEP).solve_step() for _guest in range(2))
    cards = [f"/me/{one.participant.learner.code}/" for one in (idle, busy)]
    wait(300)
    busy.open("/learn/aces/on-two/").solve_step()
    wait(300)
    expire()
    assert [Player().client.get(card).status_code for card in cards] == [404, 200]


def test_a_name_that_was_merged_into_lasts_as_if_it_had_just_played(teacher, wait):
    join(teacher.link)
    wait(300)
    teacher.open(teacher.class_page)
    start(join(teacher.link), teacher.link).solve_step()
    fill(teacher, f"{teacher.class_page}pupil/2/", "Merge", into=1).send()
    wait(300)
    expire()
    assert teacher.grid() == [["started", "not started", "not started"]]


def test_a_lesson_goes_on_through_the_clear_out(teacher):
    teacher.open_room()
    screens = come_in(teacher, 1)
    tell(teacher, "Eyes up")
    expire()
    listen(screens)
    assert teacher.lobby() == [[1]] and screens[0].is_covered


def test_a_form_sent_again_after_the_clear_out_still_counts_once(teacher):
    form = fill(Player(), teacher.link.get_absolute_url(), "I am new here")
    form.send()
    expire()
    assert form.send().status_code == 302 and len(teacher.grid()) == 1


def test_a_link_deleted_last_week_still_says_so(teacher, wait):
    teacher.client.post(f"{teacher.link_page}delete/")
    wait(7)
    expire()
    assert "This link has gone" in text_of(Player().client.get(teacher.link.get_absolute_url()))
