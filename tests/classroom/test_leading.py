"""Eyes up, Send everyone to… and Own pace, and the class sprint."""

from urllib.parse import urlencode

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from speedsite.attempts.models import Standing
from speedsite.web.server.news import SOURCES, Mark
from tests.support.lesson import Screen, come_in, command, listen, tell
from tests.support.player import Player
from tests.support.school import PUZZLE, Teacher, join, pupil_of, start, tap
from tests.support.sprints import solve
from tutorial.classroom.expiry import expire
from tutorial.classroom.models import Pupil
from tutorial.classroom.room.lead.models import Lead
from tutorial.classroom.room.models import Tablet


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to("2026-03-02 09:00 +0000", tick=False)
    return time_machine


@pytest.fixture
def screens(teacher):
    teacher.open_room()
    return come_in(teacher, 2)


def would_wake(address):
    mark = Mark.read(address.split("wait=")[1].replace("%3A", ":"))
    return SOURCES[mark.kind].revisions([mark.name]).get(mark.name, 0) != mark.revision


def stay(teacher, clock, seconds):
    """The teacher's page asks for news every twenty seconds."""
    for _poll in range(seconds // 20):
        clock.shift(20)
        assert teacher.client.post(f"{teacher.link_page}lead/controls/").status_code == 200


def here(teacher, number):
    return tell(teacher, f"{number}. {teacher.link.items[number - 1].title()}")


def test_eyes_up_covers_every_screen_wherever_it_has_wandered(teacher, screens):
    screens[1].open("/practice/")
    assert not any(one.is_covered or would_wake(one.orders["data-news"]) for one in screens)
    tell(teacher, "Eyes up")
    assert all(would_wake(one.orders["data-news"]) for one in screens)
    listen(screens)
    assert all(one.is_covered for one in [*screens, *come_in(teacher, 1)])
    assert screens[0].open("/rules/").device.page.select_one("dialog[open]")
    assert "3 screens" in tell(teacher, "Carry on").text
    listen(screens)
    assert not any(one.is_covered for one in screens)


def test_an_arrival_wakes_no_other_screen(teacher, screens):
    come_in(teacher, 1)
    assert not would_wake(screens[0].orders["data-news"])


def test_eyes_up_lasts_while_the_teachers_page_asks_and_then_lifts(teacher, screens, clock):
    tell(teacher, "Eyes up")
    stay(teacher, clock, 300)
    clock.shift(29)
    assert screens[0].listen().is_covered and not would_wake(screens[0].orders["data-news"])
    clock.shift(2)
    assert would_wake(screens[0].orders["data-news"]) and not screens[0].listen().is_covered
    stay(teacher, clock, 20)
    assert not screens[0].listen().is_covered


@pytest.mark.parametrize("is_asleep", [False, True])
def test_a_sprint_loses_none_of_its_time_to_eyes_up(teacher, screens, clock, is_asleep):
    tell(teacher, "Class sprint")
    runner = screens[0].listen().device.do("start")
    clock.shift(30)
    tell(teacher, "Eyes up")
    if not is_asleep:
        runner.do("tick")
    stay(teacher, clock, 400)
    tell(teacher, "Carry on")
    clock.shift(10)
    assert (solve(runner) if is_asleep else runner.do("tick")).board["data-time-left"] == "140000"
    clock.shift(141)
    assert runner.do("tick").state == "over"


def test_a_drill_loses_none_of_its_time_to_eyes_up(teacher, screens, clock):
    runner = screens[0].open("/drill/").device.do("start")
    clock.shift(10)
    tell(teacher, "Eyes up")
    stay(teacher, clock, 100)
    tell(teacher, "Carry on")
    assert runner.do("tick").board["data-time-left"] == "50000"


def test_everyone_here_holds_the_room_at_one_activity_until_own_pace(teacher, screens):
    here(teacher, 2)
    listen(screens)
    everyone = [*screens, *come_in(teacher, 1)]
    assert {one.path for one in everyone} == {"/puzzles/position/"}
    for stray in ("/practice/", teacher.link.get_absolute_url(), PUZZLE):
        assert (
            "assignment=" in screens[0].open(stray).device.page.select_one("#board form")["action"]
        )
        assert screens[0].path == "/puzzles/position/"
    tell(teacher, "Own pace")
    assert screens[0].listen().path == "/puzzles/position/"
    assert screens[0].open("/practice/").path == "/practice/"


@pytest.mark.parametrize("words", ["Pair everyone", "Class sprint", "1. Aces"])
def test_a_hold_lasts_while_the_teachers_page_asks_and_then_lifts(teacher, screens, clock, words):
    tell(teacher, words.replace("Aces", teacher.link.items[0].title()))
    stay(teacher, clock, 300)
    clock.shift(29)
    assert screens[0].open("/rules/").path != "/rules/"
    assert not would_wake(screens[0].orders["data-news"])
    clock.shift(2)
    assert would_wake(screens[0].orders["data-news"])
    stay(teacher, clock, 20)
    assert screens[0].open("/rules/").path == "/rules/"
    assert not teacher.open(teacher.link_page).page.select("#lead-own, #lead [aria-current]")


def test_every_page_of_the_teachers_keeps_their_orders_in_force(teacher, screens):
    start(screens[0].device, teacher.link).do("hint")
    tell(teacher, "Eyes up")
    pupil, replay = f"{teacher.class_page}pupil/1/", f"{teacher.link_page}pupil/1/0/"
    for page in (pupil, replay, teacher.class_page, teacher.link_page, "/teach/", "/teach/show/"):
        [bar] = teacher.open(page).page.select("#lead-bar[data-in-force]")
        assert bar["data-news"].startswith(f"{teacher.link_page}lead/controls/")
    assert "lead-bar" not in screens[0].open("/teach/").device.html


def test_a_race_that_outlasts_the_room_is_asked_in_when_it_reopens(teacher, screens):
    racer = screens[0].open(teacher.link.address_of(teacher.link.addresses[2]))
    racer.device.do("start")
    tell(teacher, "End the lesson", "projector/")
    assert racer.listen().path == "/practice/" and not would_wake(racer.orders["data-news"])
    teacher.open_room()
    assert would_wake(racer.orders["data-news"]) and "Tap your animal" in racer.listen().device.text


def test_whoever_finishes_waits_and_moves_on_with_the_class(teacher, screens):
    here(teacher, 1)
    quick = screens[0].listen()
    for _step in teacher.link.items[0].activities:
        quick.device.solve_step().follow("next")
        quick.look()
    assert "Wait for your class" in quick.listen().device.text
    assert Standing.objects.filter(link_code=teacher.link.code).exclude(done_at=None).count() > 1
    tell(teacher, "Own pace")
    assert quick.listen().path == teacher.link.get_absolute_url()


def test_an_activity_with_no_board_can_hold_the_room(db):
    teacher = Teacher(item=["/pairs/"])
    teacher.open_room()
    here(teacher, 1)
    assert come_in(teacher, 1)[0].path == "/pairs/"


def test_an_activity_that_was_edited_out_is_refused_in_words(teacher, screens):
    form = command(teacher, f"2. {teacher.link.items[1].title()}")
    type(teacher.link).objects.update(addresses=["/learn/aces/"])
    assert form.send().status_code == 409 and not Lead.objects.get().is_holding


def test_homework_is_never_held(teacher, screens):
    homework = teacher.make_link(audience=teacher.classroom.id, title="Homework")
    teacher.add_pupils(1)
    here(teacher, 2)
    tell(teacher, "Eyes up")
    at_home = Screen(tap(Player(), "/c/", "Go", code=Pupil.objects.last().learner.code))
    for address in ("/homework/", homework.get_absolute_url(), f"/c/{homework.code}/next/"):
        assert not at_home.open(address).is_led and not screens[0].open(address).is_led
    assert not at_home.open("/practice/").is_led and Tablet.objects.filter(is_led=True).count() == 2


def test_outside_an_open_room_only_the_classs_work_listens_and_it_costs_no_query(teacher):
    pupil = join(teacher.link)
    with CaptureQueriesContext(connection) as queries:
        assert "classroom/led" in start(pupil, teacher.link).html
    assert not any("lead_" in query["sql"] for query in queries)
    own = pupil.open("/learn/aces/").html
    assert "orders" not in own and "classroom/led" not in own and "<dialog" not in own
    teacher.open_room()
    assert "classroom/led" not in Player("/learn/aces/").html


def test_pages_opened_just_before_the_room_follow_it_without_a_reload(teacher):
    at_work = join(teacher.link)
    screens = [Screen(join(teacher.link)), Screen(start(at_work, teacher.link))]
    assert not any(would_wake(one.orders["data-news"]) for one in screens)
    teacher.open_room()
    assert all(would_wake(one.orders["data-news"]) for one in screens)
    listen(screens)
    assert "2 screens" in tell(teacher, "Eyes up").text
    assert all(one.listen().is_covered for one in screens)
    here(teacher, 2)
    assert {one.listen().path for one in screens} == {"/puzzles/position/"}


def test_whoever_has_yet_to_say_who_they_are_is_offered_the_animals_as_the_room_opens(
    teacher, clock
):
    last_weeks, address = join(teacher.link), teacher.link.get_absolute_url()
    clock.shift(7 * 86400)
    screens = [Screen(last_weeks.open(address)), Screen(Player(address))]
    assert not any("Tap your animal" in one.device.text for one in screens)
    teacher.open_room()
    assert all("Tap your animal" in one.listen().device.text for one in screens)
    assert teacher.lobby() == []


def test_a_page_left_open_for_an_hour_or_at_another_link_is_not_drawn_in(teacher, clock):
    homework = teacher.make_link(audience=teacher.classroom.id, title="Homework")
    (forgotten,) = come_in(teacher, 1)
    clock.shift(3000)
    forgotten.listen()
    clock.shift(601)
    elsewhere = Screen(join(homework))
    teacher.open_room()
    tell(teacher, "Eyes up")
    assert not would_wake(elsewhere.orders["data-news"]) and not elsewhere.listen().is_covered
    assert not forgotten.listen().is_led and not Tablet.objects.filter(is_led=True).exists()


@pytest.mark.parametrize("ending", ["close", "lapse", "send out"])
def test_a_screen_is_let_go_with_the_room(teacher, screens, clock, ending):
    here(teacher, 2)
    screens[0].listen()
    tell(teacher, "Eyes up")
    if ending == "lapse":
        clock.shift(2 * 3600 + 1)
    else:
        out = f"Take {pupil_of(screens[0].device)} out of the room"
        tell(teacher, "End the lesson" if ending == "close" else out, "projector/")
    assert not screens[0].listen().is_led and not screens[0].is_covered
    expire()
    assert Lead.objects.exists() == (ending == "send out")


@pytest.mark.parametrize("words", ["Undo the pick of {}", "End the lesson"])
def test_a_screen_whose_pick_has_ended_goes_straight_back_to_the_way_in(teacher, words):
    teacher.add_pupils(1)
    teacher.open_room()
    address, pupil = teacher.link.get_absolute_url(), Pupil.objects.get()
    screen = Screen(start(tap(Player(), address, str(pupil)), teacher.link))
    tell(teacher, words.format(pupil), "projector/")
    assert would_wake(screen.orders["data-news"])
    assert screen.listen().path == address and "not playing as that animal" in screen.device.text


def test_the_next_lesson_starts_at_own_pace(teacher, screens, clock):
    here(teacher, 2)
    clock.shift(3 * 3600)
    teacher.open_room()
    assert come_in(teacher, 1)[0].path == teacher.link.get_absolute_url()


def test_a_command_for_a_closed_room_does_nothing_and_the_page_says_so(teacher, screens):
    form = command(teacher, "Pair everyone")
    tell(teacher, "End the lesson", "projector/")
    assert "No lesson is running" in teacher.open(form.send().url).text


def test_only_this_rooms_pupils_hear_its_commands(teacher, screens):
    other = Teacher()
    other.open_room()
    here(teacher, 2)
    tell(teacher, "Eyes up")
    address = teacher.link.get_absolute_url()
    for outsider in (Player("/"), teacher, come_in(other, 1)[0].device):
        said = outsider.client.post(f"{address}follow/?enter=on").content.decode()
        assert f'data-news="" data-go="{address}"' in said and "covered" not in said
        assert outsider.client.get(f"{address}here/").url == address
    assert Tablet.objects.filter(is_led=True, pupil__classroom=teacher.classroom).count() == 2
    from_another_site = Client(headers={"Origin": "http://elsewhere.test"})
    for owner, path in (
        (screens[0].device, f"{address}follow/"),
        (teacher, f"{teacher.link_page}lead/controls/"),
    ):
        from_another_site.cookies = owner.client.cookies
        assert from_another_site.post(path).status_code == 403


def test_junk_from_a_screen_or_the_controls_moves_nobody(teacher, screens):
    tell(teacher, "Pair everyone")
    address, before = teacher.link.get_absolute_url(), list(Lead.objects.values("move", "round"))
    for junk in ("", "\0", "table", "table 1 \0", "watch ²", "here \0", "9" * 5000):
        query = urlencode({"at": junk, "wait": junk, "after": junk, "names": junk})
        assert screens[0].device.client.post(f"{address}follow/?{query}").status_code == 200
        assert screens[0].device.client.get(f"{address}here/?{query}").status_code == 302
        sent = teacher.client.post(f"{teacher.link_page}lead/", {"do": junk, "page": junk})
        assert sent.status_code in (302, 409)
    assert list(Lead.objects.values("move", "round")) == before


def test_a_class_sprint_gives_all_the_same_puzzles_and_shows_only_the_total(teacher, screens):
    teacher.add_pupils(2)
    address, (first, second) = teacher.link.get_absolute_url(), Pupil.objects.all()[2:]
    pair = tap(tap(Player(), address, str(first)), f"{address}two/", str(second))
    screens.append(Screen(pair))
    tell(teacher, "Class sprint")
    waiting = teacher.page.select_one("#stage")["data-news"]
    listen(screens)
    runners = [one.device.do("start") for one in screens]
    assert len({tuple(one.cards("hand")) for one in runners}) == 1
    for count, runner in enumerate(runners, 1):
        solve(runner, count)
    teacher.open(f"{teacher.link_page}stage/")
    assert would_wake(waiting) and not would_wake(teacher.page.select_one("#stage")["data-news"])
    assert "6 puzzles solved together" in teacher.text and len(teacher.page.select(".lit")) == 6
    assert not any(pupil.name in teacher.text for pupil in Pupil.objects.all())
    assert "0 puzzles solved together" in tell(teacher, "New sprint").text
    assert screens[0].listen().device.state == "ready"
