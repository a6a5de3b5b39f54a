"""The course's live rounds, played by the autoplayer through the page."""

from datetime import timedelta
from functools import cache

import pytest
import time_machine

from tests.support.answers import RACES
from tests.support.autoplayer import View, plays
from tests.support.player import Player
from tests.support.rounds import play_out
from tests.support.school import Teacher, join, start

pytestmark = pytest.mark.django_db
FIRST = "/learn/first-race/race/"
BEFORE_THE_FLIP = ("first-race/race", "number-race/race", "royal-race/race")


def cards_left(player, *zones):
    return sum(player.count(zone) for zone in zones)


def lose(player):
    """Play only when North cannot."""
    return play_out(player, think_ms=600_000)


@pytest.mark.parametrize(("race", "cards"), RACES.items())
def test_a_race_is_even_and_a_win_earns_three_stars(race, cards):
    player = Player(f"/learn/{race}/")
    assert player.state == "ready" and len(player.prompt) <= 95
    assert cards_left(player, "hand", "draw") == cards
    assert cards_left(player, "north-hand", "north-draw") == cards
    assert not player.cards("north-hand") and not player.cards("centre")
    assert plays(player.do("start").view), "the learner has the first play"
    assert player.solve_step().participant.stars == 3
    player.follow("next")


def test_north_has_a_face_from_start_to_finish():
    player = Player(FIRST)
    assert player.page.select(".table #north img")
    assert player.do("start").page.select(".table #north img")
    assert player.solve_step().page.select(".table #north img")


def after_each_play(hand, tops):
    for card, pile in plays(View(hand, tops)):
        yield hand - {card}, (*tops[:pile], card, *tops[pile + 1 :])


@pytest.mark.parametrize("race", BEFORE_THE_FLIP)
def test_an_early_race_never_sticks_and_the_quicker_player_always_wins_it(race):
    table = Player(f"/learn/{race}/").do("start").attempt.table
    opening = frozenset(table.you.hand), frozenset(table.north.hand), tuple(table.tops)

    @cache
    def winners(own, other, tops, *, is_quick):
        if not (own and other):
            return {"north" if own else "you"}
        mine = [(hand, other, now) for hand, now in after_each_play(own, tops)]
        norths = [(own, hand, now) for hand, now in after_each_play(other, tops)]
        onward = (mine or norths) if is_quick else mine + norths
        assert onward, f"stuck on {tops}"
        return set().union(*(winners(*one, is_quick=is_quick) for one in onward))

    assert winners(*opening, is_quick=False) == {"you", "north"}
    assert winners(*opening, is_quick=True) == {"you"}


def test_north_plays_by_itself_when_its_time_comes():
    player = Player(FIRST).do("start")
    with time_machine.travel(timedelta(minutes=1)):
        player.do("tick", at=player.board["data-due"])
    assert (player.count("hand"), player.count("north-hand")) == (3, 2)


def test_a_lost_race_is_done_with_one_star_and_north_is_slower_until_a_win():
    player = lose(Player(FIRST))
    assert (player.result, player.banner, player.participant.stars) == ("lost", "North won", 1)
    assert "North will go slower" in player.notice and "next" in player.actions
    paces = [player.attempt.state["pace"]]
    while "slower" in player.notice:
        paces.append(lose(player.follow("again")).attempt.state["pace"])
    assert paces == sorted(set(paces), reverse=True) and len(paces) > 2
    assert player.follow("again").solve_step().follow("again").attempt.state["pace"] == paces[0]


def test_north_slows_down_in_an_embed_too():
    player = lose(Player(f"/embed{FIRST}"))
    assert player.follow("again").attempt.state["pace"] < 1


def test_a_race_can_be_skipped_and_a_reload_pauses_it():
    assert Player(FIRST).follow("next").path == "/learn/up-or-down/"
    player = Player(FIRST).do("start").make("5D on 4S").open(FIRST)
    assert player.state == "paused" and player.do("resume").cards("hand") == ["9S", "4C"]


def test_a_finished_race_cannot_be_restarted_or_hinted():
    player = lose(Player(FIRST)).do("restart").do("hint")
    assert (player.result, player.participant.stars, player.participant.hints) == ("lost", 1, 0)


def test_a_teacher_sees_a_lost_race_as_done():
    teacher = Teacher(item=[FIRST, "/learn/aces/"])
    pupil = lose(start(join(teacher.link), teacher.link))
    assert teacher.grid() == [["done", "not started"]]
    assert pupil.follow("next").path == "/learn/aces/on-king/"
