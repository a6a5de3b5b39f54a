import csv
from datetime import timedelta

import pytest
from django.utils import timezone

from speedsite.attempts.models import Attempt, Participant, Standing
from tests.support.forms import fill
from tests.support.player import Player, text_of
from tests.support.rounds import play_out
from tests.support.school import PUZZLE, Teacher, join, pupil_of, start, tap
from tutorial.classroom.models import Pupil

STEP = "/learn/aces/on-king/"
MATCH = "/practice/?layout=classic&pace=wait&match=wins&to=2"


@pytest.fixture
def teacher(db):
    return Teacher(item=[STEP, PUZZLE, MATCH])


@pytest.fixture
def pair(teacher):
    return tap(join(teacher.link), two(teacher), "I am new here")


def two(teacher):
    return f"/c/{teacher.link.code}/two/"


def standings(teacher):
    """Each pupil's number, and whether their work is done and is shared."""
    found = Standing.objects.filter(link_code=teacher.link.code)
    return {one.learner.pupil.number: (bool(one.done_at), one.shared) for one in found}


def at_home(number):
    return tap(Player(), "/c/", "Go", code=Pupil.objects.get(number=number).learner.code)


def test_we_are_two_on_the_join_page_asks_for_each_in_turn(teacher):
    teacher.add_pupils(2)
    teacher.open_room()
    first, second = Pupil.objects.all()
    tablet = Player(teacher.link.get_absolute_url())
    address = tablet.page.select_one('main a[href$="?two"]')["href"]
    assert f"Who is with {second.name}?" in tap(tablet, address, str(second)).text
    assert "counts for you both" in tap(tablet, two(teacher), str(first)).text
    assert f"{second.name} and {first.name}" in start(tablet, teacher.link).text
    assert teacher.lobby() == [[2, 1]] and teacher.text.count("Picked") == 2


def test_a_partner_comes_by_their_code_or_their_tile(teacher):
    tablet = join(teacher.link, join(teacher.link))
    third = pupil_of(join(teacher.link))
    tap(tablet, two(teacher), str(Pupil.objects.first()))
    assert teacher.lobby() == [[2, 1], [3]]
    tap(tablet, two(teacher), "Go", code=third.learner.printed_code.lower())
    assert teacher.lobby() == [[2, 3]]


def test_nobody_is_made_a_partner_without_proof_or_from_another_class(teacher):
    tablet, stranger = join(teacher.link), Player("/")
    teacher.add_pupils(1)
    outsider = pupil_of(join(Teacher().link)).learner.code
    for form, said in (
        ({"number": 2}, "The lesson has ended"),
        ({"who": "0" * 16}, "not on this device"),
        ({"code": outsider}, "Nobody in this class"),
        ({"code": pupil_of(tablet).learner.code}, "You are here already"),
    ):
        assert said in text_of(tablet.client.post(two(teacher), form))
    assert stranger.client.post(two(teacher)).url == teacher.link.get_absolute_url()
    assert teacher.lobby() == [[1]] and teacher.classroom.pupils.count() == 2


def test_work_counts_for_both_and_is_shared_until_done_alone(teacher, pair):
    start(pair, teacher.link).play("4D", 1)
    assert standings(teacher) == {1: (False, True), 2: (False, True)}
    pair.open(teacher.link.address_of(STEP)).solve_step()
    assert standings(teacher) == {1: (True, True), 2: (True, True)}
    assert Attempt.objects.count() == 1
    assert [one.mistake_names for one in Participant.objects.all()] == ["king-ace "] * 2
    assert teacher.open(f"{teacher.link_page}pupil/2/0/").page.select("template")
    at_home(2).open(teacher.link.address_of(STEP)).solve_step()
    assert standings(teacher) == {1: (True, True), 2: (True, False)}
    cells = teacher.open(teacher.link_page).page.select(".grid td a")
    assert ["shared" in cell["aria-label"] for cell in cells] == [True, False]
    sheet = teacher.client.get(f"{teacher.link_page}results.csv").content.decode("utf-8-sig")
    rows = csv.DictReader(sheet.splitlines())
    assert [row["1. Ace on king: with a partner"] for row in rows] == ["shared", ""]


def test_what_one_did_alone_is_still_to_do_for_the_two(teacher):
    tablet = start(join(teacher.link), teacher.link).solve_step()
    tablet.open(teacher.link.address_of(PUZZLE)).play("6S", 0)
    assert "0 of 3 done" in tap(tablet, two(teacher), "I am new here").text
    assert start(tablet, teacher.link).path == STEP
    assert tablet.open(teacher.link.address_of(PUZZLE)).cards("centre") == ["5C", "KD"]


def test_neither_carries_on_shared_work_alone_and_own_play_is_not_shared(teacher, pair):
    puzzle = teacher.link.address_of(PUZZLE)
    assert pair.open(puzzle).play("6S", 0).open(puzzle).cards("centre") == ["6S", "KD"]
    pair.open("/learn/the-cards/").solve_step()
    assert Participant.objects.filter(kind="step").count() == 1
    tap(pair, teacher.link.get_absolute_url(), f"Just {pupil_of(pair).name}")
    assert teacher.lobby() == [[1]]
    for device in (pair, at_home(2)):
        assert device.open(puzzle).cards("centre") == ["5C", "KD"]


def test_a_shared_match_is_in_both_records_with_each_round_once(teacher, pair):
    play_out(pair.open(teacher.link.address_of(MATCH)))
    assert pair.follow("next").state == "ready"
    second = at_home(2).open("/progress/")
    second.open(second.page.select_one('[href*="/match/"]')["href"])
    (review,) = second.page.select('main [href*="/review/"]')
    assert "Longest chain" in second.open(review["href"]).text


def test_face_to_face_each_has_their_own_seat(teacher, pair):
    pair.open(pair.page.find("a", string="Play each other")["href"]).do("start")
    first, second = Pupil.objects.all()
    assert f"Yellow: {first.name}. Blue: {second.name}." in text_of(pair.opened)
    seats = Participant.objects.order_by("seat_number").values_list("learner", "shared")
    assert list(seats) == [(first.learner_id, False), (second.learner_id, False)]
    assert at_home(2).open(teacher.link.address_of("/together/")).state == "ready"


def test_a_round_face_to_face_is_in_each_pupils_own_record(teacher, pair, time_machine):
    pair.open(teacher.link.address_of("/together/?timer=15")).do("start")
    time_machine.move_to(timezone.now() + timedelta(minutes=1))
    # Neither plays a card, so the time runs out on a draw.
    assert pair.do("tick", at=20_000).state == "over"
    for number in (1, 2):
        device = at_home(number).open("/progress/")
        device.open(device.page.select_one('[href*="/review/"]')["href"])
    assert list(Participant.objects.values_list("result", flat=True)) == ["drawn", "drawn"]
    assert standings(teacher) == {1: (True, False), 2: (True, False)}


@pytest.mark.parametrize(("gone", "left"), [(1, 2), (2, 1)])
@pytest.mark.parametrize("change", ["Remove pupil", "Merge"])
def test_the_one_who_is_left_keeps_the_shared_work(teacher, pair, change, gone, left):
    start(pair, teacher.link).solve_step()
    tap(teacher, f"{teacher.class_page}pupil/{gone}/", change, into=left)
    assert list(standings(teacher)) == [left] and Participant.objects.get().result == "won"
    assert teacher.open(f"{teacher.link_page}pupil/{left}/0/").page.select("template")
    assert teacher.lobby() == [[left]]


def test_closing_the_room_parts_the_two(teacher, pair):
    teacher.open_room()
    fill(teacher, f"{teacher.link_page}projector/", "End the lesson").send()
    start(pair, teacher.link).solve_step()
    assert standings(teacher) == {1: (True, False)}
