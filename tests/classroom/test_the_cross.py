"""The cross takes that child out, however they came in, and a teacher can take their work back."""

import pytest

from speedsite.attempts.models import Participant
from tests.support.forms import fill
from tests.support.lesson import Screen, tell
from tests.support.player import Player, text_of
from tests.support.school import PUZZLE, Teacher, join, pupil_of, start, tap
from tutorial.classroom.models import Pupil

STEP = "/learn/aces/on-king/"


@pytest.fixture
def teacher(db):
    teacher = Teacher(item=[STEP, PUZZLE])
    teacher.add_pupils(2)
    teacher.open_room()
    return teacher


def numbered(number):
    return Pupil.objects.get(number=number)


def cross(teacher, number):
    button = teacher.open(f"{teacher.link_page}projector/").page.select_one(f"#out-{number}")
    tell(teacher, button["aria-label"], "projector/")


def by_pick(teacher, number=1):
    return tap(Player(), teacher.link.get_absolute_url(), str(numbered(number)))


def by_code(teacher, number=1):
    return tap(Player(), "/c/", "Go", code=numbered(number).learner.code)


def remembered(teacher):
    return tap(tap(by_code(teacher), "/me/", "I am someone new"), "/me/", str(numbered(1)))


def as_new(teacher):
    return join(teacher.link)


def with_partner(teacher, tablet):
    return tap(tablet, f"/c/{teacher.link.code}/two/", str(numbered(2)))


def take_back(teacher, number, *which):
    page = f"{teacher.class_page}pupil/{number}/"
    boxes = [box["value"] for box in teacher.open(page).page.select('[name="try"]')]
    return fill(teacher, page, "Take them back", **{"try": [boxes[one] for one in which]})


@pytest.mark.parametrize("come_in", [by_pick, by_code, remembered, as_new])
def test_neither_a_move_nor_a_heartbeat_brings_them_back(teacher, come_in):
    screen = Screen(start(come_in(teacher), teacher.link))
    [[number]] = teacher.lobby()
    cross(teacher, number)
    refused = screen.device.post(card="AH", pile=0)
    assert refused.status_code == 409 and "not playing as that animal" in text_of(refused)
    assert "Tap your animal" in screen.listen().device.text
    assert "not playing as that animal" in screen.device.text
    assert teacher.lobby() == [] and not Participant.objects.exists()
    assert numbered(number).learner.printed_code not in screen.device.open("/progress/").text

    tell(teacher, "Eyes up")
    tap(screen.device, teacher.link.get_absolute_url(), str(numbered(2)))
    assert screen.look().is_covered and teacher.lobby() == [[2]]


@pytest.mark.parametrize("come_in", [by_pick, by_code])
@pytest.mark.parametrize(("gone", "stays"), [(1, 2), (2, 1)])
def test_the_other_of_two_stays_and_works_alone(teacher, come_in, gone, stays):
    screen = Screen(start(with_partner(teacher, come_in(teacher)), teacher.link).do("hint"))
    cross(teacher, gone)
    assert screen.device.post(card="AH", pile=0).status_code == 409
    assert teacher.lobby() == [[stays]]
    shown = screen.listen().device.page.select_one(".who").text
    assert numbered(stays).name in shown and numbered(gone).name not in shown
    screen.device.solve_step()
    grid = teacher.grid()
    assert (grid[gone - 1][0], grid[stays - 1][0]) == ("started", "done")


def test_the_first_of_two_stays_out_though_their_tablet_sleeps_until_the_room_closes(teacher):
    tablet = start(with_partner(teacher, by_code(teacher)), teacher.link)
    cross(teacher, 1)
    teacher.client.post(f"{teacher.link_page}room/", {"close": "on"})
    assert tablet.post(card="AH", pile=0).status_code == 409
    assert numbered(1).learner.printed_code not in tablet.open("/progress/").text
    assert not Participant.objects.exists()


def test_a_partner_who_is_left_the_tablet_gets_nothing_of_the_firsts(teacher):
    tablet = with_partner(teacher, by_code(teacher))
    cross(teacher, 1)
    assert tablet.client.get("/progress/").status_code == 403


def test_work_under_a_wrong_pick_can_be_taken_back_and_done_again(teacher):
    wrong = start(by_pick(teacher), teacher.link).do("hint").solve_step()
    wrong.open(teacher.link.address_of(PUZZLE)).do("hint")
    cross(teacher, 1)
    form = take_back(teacher, 1, 1)
    assert [form.send().status_code for _twice in range(2)] == [302, 302]
    assert teacher.grid()[0] == ["not started", "started"]
    start(by_code(teacher), teacher.link).solve_step()
    assert teacher.open(teacher.link_page).page.select(".grid .clean")


def test_taking_back_leaves_the_partner_their_share_and_the_owner_their_own_tries(teacher):
    own = by_code(teacher, 2).open(STEP).do("hint")
    tap(own, "/me/", "I am someone new")
    start(with_partner(teacher, by_pick(teacher)), teacher.link).solve_step()
    take_back(teacher, 2, 0).send()
    assert [row[0] for row in teacher.grid()] == ["done", "not started"]
    [standing] = numbered(2).learner.standing_set.all()
    assert (standing.link_code, standing.done_at) == ("", None)


def test_only_that_pupils_class_work_can_be_taken_back(teacher):
    by_code(teacher).open(STEP).solve_step()
    start(by_pick(teacher, 2), teacher.link).solve_step()
    page, every = f"{teacher.class_page}pupil/1/", Participant.objects.values_list("id", flat=True)
    assert teacher.client.post(page, {"change": "take-back"}).status_code == 400
    teacher.client.post(page, {"change": "take-back", "try": [*every, "x"]})
    assert every.count() == 2


def test_a_card_that_a_teacher_tried_leaves_with_them(teacher):
    for number in (1, 2):
        tap(teacher, "/c/", "Go", code=numbered(number).learner.code)
    tap(teacher, "/teach/sign-out/", "Sign out anyway")
    seen = teacher.open("/me/").text + teacher.open("/progress/").text
    assert not any(
        one.name in seen or one.learner.printed_code in seen for one in Pupil.objects.all()
    )


@pytest.mark.parametrize(
    ("button", "words"),
    [
        ("Merge", "Use your other slip"),
        ("Issue a new slip", "made you a new code slip"),
        ("Remove pupil", "taken your name out"),
    ],
)
def test_a_card_that_has_stopped_working_says_why(teacher, button, words):
    code, page = numbered(1).learner.code, f"{teacher.class_page}pupil/1/"
    assert f"The code slip of {numbered(1)} will stop working" in teacher.open(page).text
    tap(teacher, page, button, into=2)
    tablet = join(teacher.link)
    answers = [
        Player().client.get(f"/me/{code}/"),
        Player().client.post("/c/", {"code": code.lower()}),
        tablet.client.post(f"/c/{teacher.link.code}/two/", {"code": code}),
    ]
    assert all(words in text_of(one) and "each letter" not in text_of(one) for one in answers)
    assert pupil_of(tablet).number == 3


def test_a_page_that_names_one_does_no_work_for_two(teacher):
    tablet = by_code(teacher)
    old_tab = tablet.another_tab(teacher.link.address_of(STEP))
    with_partner(teacher, tablet)
    assert "players here have changed" in text_of(old_tab.post(card="AH", pile=0))
    assert not Participant.objects.exists()


def test_closing_the_room_takes_the_partners_name_off_the_screen(teacher):
    screen = Screen(start(with_partner(teacher, by_code(teacher)), teacher.link))
    teacher.client.post(f"{teacher.link_page}room/", {"close": ""})
    assert numbered(2).name not in screen.listen().device.page.select_one(".who").text
