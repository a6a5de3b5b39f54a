"""Whatever a class and its teacher do, the lobby is who is there, and work has their names on it.

The machine keeps its own list of who sits where, from the rules in the teachers' manual.
"""

import pytest
from django.db import transaction
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from speedsite.attempts.models import Participant
from speedsite.web.guards.limits import forget_counts
from tests.support.lesson import Screen
from tests.support.player import Player, soup_of
from tests.support.school import Teacher
from tutorial.classroom.models import Pupil

pytestmark = pytest.mark.long
STEP = "/learn/chains/both-piles/"
DEVICES, NUMBERS = st.integers(0, 2), st.integers(1, 4)


class Lesson(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.undo = transaction.atomic()
        self.undo.__enter__()
        forget_counts()
        self.teacher = Teacher(item=[STEP])
        self.teacher.add_pupils(3)
        self.teacher.open_room()
        self.link, self.is_open = self.teacher.link.get_absolute_url(), True
        self.devices = [Player(self.link) for _device in range(3)]
        self.boards = [None] * 3
        self.at = [[], [], []]
        self.enrolled = 3

    def teardown(self):
        transaction.set_rollback(True)
        self.undo.__exit__(None, None, None)

    def is_free(self, number):
        return not any(number in pupils for pupils in self.at)

    def sit(self, device, number, beside=()):
        self.at = [[one for one in pupils if one != number] for pupils in self.at]
        self.at[device] = [*beside, number]
        self.boards[device] = None

    def send(self, device, address, **form):
        player = self.devices[device]
        answer = player.client.post(address, form)
        player.open(answer.get("Location", self.link))

    def code(self, number):
        return Pupil.objects.get(number=number).learner.code

    @rule(device=DEVICES)
    def join(self, device):
        self.send(device, f"{self.link}join/")
        self.enrolled += 1
        self.sit(device, self.enrolled)

    @rule(device=DEVICES, number=NUMBERS)
    def pick(self, device, number):
        self.send(device, f"{self.link}pick/", number=number)
        is_theirs = self.is_free(number) or number in self.at[device]
        if self.is_open and number <= self.enrolled and is_theirs:
            self.sit(device, number)

    @rule(device=DEVICES, number=st.integers(1, 3))
    def type_a_code(self, device, number):
        self.send(device, "/c/", code=self.code(number))
        self.sit(device, number)

    @rule(device=DEVICES, which=st.integers(0, 3))
    def tap_a_remembered_animal(self, device, which):
        tiles = self.devices[device].open("/me/").page.select('[name="who"]')
        if animals := [one for one in tiles if one.b.text[0].isdigit()]:
            tile = animals[which % len(animals)]
            number = int(tile.b.text.split(".")[0])
            assert not self.is_open or self.is_free(number) or number in self.at[device]
            self.send(device, "/me/", who=tile["value"])
            self.sit(device, number)

    @rule(device=DEVICES, number=st.integers(1, 3), by_code=st.booleans())
    def pair(self, device, number, by_code):
        if first := self.at[device][:1]:
            form = {"code": self.code(number)} if by_code else {"number": number}
            self.send(device, f"{self.link}two/", **form)
            if [number] != first and (by_code or (self.is_open and self.is_free(number))):
                self.sit(device, number, first)

    @rule(device=DEVICES)
    def leave(self, device):
        self.send(device, "/me/")
        self.at[device], self.boards[device] = [], None

    @rule(which=st.integers(0, 5))
    def cross(self, which):
        buttons = self.teacher.open(f"{self.teacher.link_page}lobby/").page.select(".send-out")
        if buttons:
            button = buttons[which % len(buttons)]
            self.teacher.client.post(button["formaction"], {"stamp": button["value"]})
            number = int(button["id"].removeprefix("out-"))
            self.at = [[one for one in pupils if one != number] for pupils in self.at]

    @rule()
    def open_or_close(self):
        form = {"close": ""} if self.is_open else {}
        self.teacher.client.post(f"{self.teacher.link_page}room/", form)
        self.at = [[], [], []] if self.is_open else self.at
        self.is_open = not self.is_open

    @rule(device=DEVICES)
    def listen(self, device):
        if board := self.boards[device]:
            self.boards[device] = board if Screen(board).device.page.select("#board") else None

    @rule(device=DEVICES)
    def move(self, device):
        """On the board that was last opened there, however much has changed since."""
        board = self.boards[device] or self.devices[device].another_tab(
            self.teacher.link.address_of(STEP)
        )
        if not board.page.select("#board"):
            assert not self.at[device]
            return
        self.boards[device] = board
        seats = Participant.objects.values_list("learner__pupil__number", "id", "mistake_names")
        before = set(seats.all())
        is_taken = board.post(card="3D", pile=0).status_code == 200
        credited = {number for number, *_seat in set(seats.all()) - before}
        shown = soup_of(board.opened).select_one(".who").text
        assert all(one.name in shown for one in Pupil.objects.filter(number__in=credited))
        if self.is_open:
            assert credited <= set(self.at[device])
        if not is_taken:
            assert not credited
            self.boards[device] = None
        MOVES.append(bool(credited))

    @invariant()
    def the_lobby_is_who_is_there(self):
        assert sorted(self.teacher.lobby()) == sorted(filter(None, self.at))


MOVES = []


@pytest.mark.django_db
def test_the_room_in_any_order():
    run_state_machine_as_test(Lesson, settings=settings(max_examples=25, stateful_step_count=30))
    assert True in MOVES and False in MOVES
