"""Pairing a class, its tables, and what happens when a player goes."""

from itertools import combinations
from random import Random

import pytest

from speedsite.attempts.models import Attempt, Participant
from tests.support.forms import fill
from tests.support.friends import Friends, look
from tests.support.lesson import Screen, come_in, command, listen, tables, tell
from tests.support.player import Player
from tests.support.school import Teacher, join, pupil_of, tap
from tutorial.classroom.models import Pupil
from tutorial.classroom.room.lead.models import ClassTable
from tutorial.classroom.room.lead.pairing import pair_up
from tutorial.games.models import PaceRecord

pytestmark = pytest.mark.long
ROBOT = "North"


@pytest.fixture(autouse=True)
def clock(time_machine, teacher):
    time_machine.move_to("2026-03-02 09:00 +0000", tick=False)
    teacher.open_room()
    return time_machine


class Table(Friends):
    def __init__(self, clock, screens):
        self.clock, self.both = clock, [one.device for one in screens]
        self.host, self.guest = self.both


def name(screen):
    return pupil_of(screen.device).name


def pairs(teacher):
    return {frozenset(one) for one in tables(teacher)}


def paired(teacher, count):
    screens = come_in(teacher, count)
    tell(teacher, "Pair everyone")
    listen(screens)
    return screens


def two_at_a_tablet(teacher):
    address = f"{teacher.link.get_absolute_url()}two/"
    return Screen(tap(join(teacher.link), address, "I am new here"))


def change_pupil(teacher, screen, button, **typed):
    page = f"{teacher.class_page}pupil/{pupil_of(screen.device).number}/"
    assert fill(teacher, page, button, **typed).send().status_code == 302


@pytest.mark.parametrize(("count", "rounds"), [(4, 3), (6, 3), (28, 12), (200, 10)])
def test_nobody_meets_twice_and_opponents_stay_close_in_level(count, rounds):
    earlier = []
    for number in range(1, rounds + 1):
        made = pair_up(range(count), earlier)
        assert sorted(one for pair in made for one in pair) == list(range(count))
        assert sum(abs(one - other) for one, other in made) / len(made) <= 2 * number - 1
        earlier.append({frozenset(pair) for pair in made})
    assert len(set().union(*earlier)) == rounds * count // 2


def test_when_all_have_met_the_oldest_pairs_come_round_first():
    earlier = [
        {frozenset(pair) for pair in one} for one in (["ad", "bc"], ["ab", "cd"], ["ac", "bd"])
    ]
    assert pair_up("abcd", earlier) == [("a", "d"), ("b", "c")]
    assert pair_up("ab", [set(map(frozenset, combinations("ab", 2)))]) == [("a", "b")]


def test_one_press_pairs_by_level_and_the_numbers_rank_nobody(teacher):
    screens = come_in(teacher, 16)
    Random(1).shuffle(screens)
    for level, screen in enumerate(screens, 1):
        learner = pupil_of(screen.device).learner_id
        PaceRecord.objects.create(
            learner_id=learner, pace="adaptive", best_round=learner, best_margin=0, next_pace=level
        )
    tell(teacher, "Pair everyone")
    names = list(map(name, screens))
    by_level = [frozenset(pair) for pair in zip(names[::2], names[1::2], strict=True)]
    shown = list(map(frozenset, tables(teacher)))
    assert set(shown) == set(by_level) and shown not in (by_level, by_level[::-1])


def test_three_pupils_each_meet_the_others_and_the_robot_once(teacher):
    screens, met = paired(teacher, 3), set()
    for _round in range(3):
        met |= pairs(teacher)
        assert sum("You play North, the robot" in one.device.text for one in screens) == 1
        tell(teacher, "Next round")
        listen(screens)
    assert met == set(map(frozenset, combinations([*map(name, screens), ROBOT], 2)))
    before = pairs(teacher)
    assert "Round 5" in tell(teacher, "Same pairs again").text and pairs(teacher) == before


def test_two_at_a_tablet_play_each_other_first_and_then_north_moves_on(teacher):
    screens = [two_at_a_tablet(teacher) for _tablet in range(3)]
    names = [pupil.name for pupil in Pupil.objects.all()]
    tell(teacher, "Pair everyone")
    assert set(tables(teacher)) == set(zip(names[::2], names[1::2], strict=True))
    met = set(tables(teacher))
    for _round in range(2):
        assert tell(teacher, "Next round").text.count("moves here") == 3
        met |= set(tables(teacher))
    assert met == {(south, north) for south in names[::2] for north in names[1::2]}
    played = screens[0].listen().device.do("start")
    seated = [
        Pupil.objects.get(learner=one.learner).name for one in Participant.objects.order_by("id")
    ]
    assert tuple(seated) in tables(teacher) and len(played.cards("north-hand")) == 5


def test_a_game_on_two_tablets_is_watched_with_both_hands_hidden(teacher, clock):
    teacher.add_pupils(2)
    link = teacher.link.get_absolute_url()
    screens = [Screen(tap(Player(), link, str(pupil))) for pupil in Pupil.objects.all()]
    assert "Getting ready" in tell(teacher, "Pair everyone").text
    listen(screens)
    game = Table(clock, screens).start()
    game.play_until(lambda: int(game.host.board["data-length"]) > 6)
    tell(teacher, "Table 1")
    teacher.open(f"{teacher.link_page}stage/news/?since=0")
    shown = [card["data-card"] for card in teacher.page.select("[data-card]")]
    assert shown == game.host.cards("centre") and "Playing" in teacher.text
    for card in (*game.host.cards("hand"), *game.guest.cards("hand")):
        assert f"#c{card}" not in teacher.html and f";{card}&" not in teacher.html
    game.play_out()
    said = tell(teacher, "All the tables").text
    assert "1 of 1 game finished" in said and "won" not in said.lower()
    assert {one.link_code for one in Participant.objects.all()} == {teacher.link.code}
    game.host.follow("review")
    assert "Your round" in screens[0].look().device.text
    game.guest.follow("next")
    assert "Wait for your class" in screens[1].look().device.text
    tell(teacher, "Next round")
    listen(screens)
    assert game.host.state == game.guest.state == "ready"


def test_a_late_joiner_plays_the_robot_until_another_comes(teacher):
    screens = paired(teacher, 2)
    (third,) = come_in(teacher, 1)
    assert tables(teacher)[1] == (name(third), ROBOT)
    (fourth,) = come_in(teacher, 1)
    assert third.listen().path == fourth.path and screens[0].listen().path == screens[1].path
    (fifth,) = come_in(teacher, 1)
    fifth.device.do("start")
    (sixth,) = come_in(teacher, 1)
    assert tables(teacher)[2:] == [(name(fifth), ROBOT), (name(sixth), ROBOT)]


@pytest.mark.parametrize("button", ["Remove pupil", "Issue a new slip"])
def test_whoever_loses_an_opponent_before_the_start_gets_another(teacher, button):
    stays, goes = paired(teacher, 2)
    stays.device.do("start")
    change_pupil(teacher, goes, button)
    assert stays.listen().device.do("start").state == "playing"
    assert tables(teacher) == [(name(stays), ROBOT)]


@pytest.mark.parametrize("change", ["remove", "merge", "merge with the opponent"])
@pytest.mark.parametrize("leaver", [0, 1])
def test_removing_or_merging_a_pupil_leaves_the_opponents_record_whole(
    teacher, clock, change, leaver
):
    screens = paired(teacher, 2)
    screens.sort(key=lambda one: one.device.participant.seat != leaver)
    goes, stays = screens
    Table(clock, screens).start().play_out()
    review = look(stays.device).page.select_one('[data-action="review"]')["href"]
    own = Participant.objects.filter(id=stays.device.participant.id)
    tell(teacher, "Own pace")
    teacher.add_pupils(1)

    def record():
        pages = [
            stays.device.open(page).page.main.text
            for page in (review, review.split("?")[0] + "replay/")
        ]
        rows = own.values("learner", "result", "played__margin", "attempt__log")
        return list(rows), pages if change != "merge with the opponent" else None

    before = record()
    if change == "remove":
        change_pupil(teacher, goes, "Remove pupil")
    else:
        into = 3 if change == "merge" else pupil_of(stays.device).number
        change_pupil(teacher, goes, "Merge", into=into)
    assert record() == before and Attempt.objects.count() == 1
    assert " by " in stays.device.open("/progress/").text
    tell(teacher, "Pair everyone")


def test_each_kind_of_table_has_each_switch_once(teacher):
    screens = [two_at_a_tablet(teacher), *paired(teacher, 3)]
    listen(screens)
    assert len(tables(teacher)) == 3
    for screen in screens:
        for switch in ("sound", "one-tap"):
            assert len(screen.device.page.select(f'[data-setting="{switch}"]')) == 1


def test_a_second_teachers_press_does_not_end_the_round_that_the_first_began(teacher):
    paired(teacher, 2)
    first, second = command(teacher, "Next round"), command(teacher, "Next round")
    first.send()
    assert "Round 2" in teacher.open(second.send().url).text


def test_a_table_opens_for_its_players_alone(teacher):
    screens = paired(teacher, 4)
    table = ClassTable.objects.first()
    classmate = next(one.device for one in screens if pupil_of(one.device) not in table.pupils)
    for outsider in (classmate, Player("/"), teacher, join(Teacher().link)):
        assert outsider.client.get(table.get_absolute_url()).status_code == 302
