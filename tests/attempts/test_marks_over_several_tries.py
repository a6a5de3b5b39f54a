"""A standing is made from all of a learner's tries, each in its right place in time."""

import pytest

from speedsite.attempts.models import Participant
from tests.support.player import Player
from tests.support.puzzles import fail, solve
from tests.support.rounds import play_out
from tests.support.school import PUZZLE, Teacher, join, start, tap

pytestmark = pytest.mark.django_db
STEP = "/learn/aces/on-king/"
GAME = "/practice/?pace=wait"


def cells(teacher):
    return [one["aria-label"] for one in teacher.open(teacher.link_page).page.select(".grid td a")]


def afresh(player):
    return player.open(f"{PUZZLE}&after={player.attempt.id.hex}")


def has_misses(player):
    return bool(player.another_tab("/puzzles/misses/").page.select(".tile"))


def test_help_outside_counts_though_there_was_older_help_from_before_the_link(set_time):
    set_time("2026-03-02 12:00")
    teacher = Teacher(item=STEP)
    pupil = join(teacher.link).open(PUZZLE).do("hint")
    link = teacher.make_link(audience=teacher.classroom.id, item=PUZZLE)
    solve(start(pupil.play("6S", 0).do("undo"), link))
    cell = teacher.open(f"/teach/link/{link.code}/").page.select_one(".grid td a")
    assert cell["aria-label"] == "done, helped, 2 Mar"


def test_unfinished_work_is_dated_by_its_latest_try(set_time):
    set_time("2026-03-02 12:00")
    teacher = Teacher(item=PUZZLE)
    pupil = start(join(teacher.link), teacher.link)
    other = pupil.another_tab(teacher.link.address_of(PUZZLE))
    pupil.play("6S", 0)
    set_time("2026-03-09 12:00")
    other.play("6S", 0)
    assert cells(teacher) == ["started, 9 Mar"]


def test_a_try_alone_that_is_not_finished_leaves_a_shared_finish_shared():
    teacher = Teacher(item=STEP)
    tablet = tap(join(teacher.link), f"/c/{teacher.link.code}/two/", "I am new here")
    start(tablet, teacher.link).solve_step()
    alone = tap(Player(), "/c/", "Go", code=tablet.participant.learner.code)
    alone.open(teacher.link.address_of(STEP)).do("hint")
    assert ["shared" in cell for cell in cells(teacher)] == [True, True]


def test_a_miss_is_cleared_by_a_clean_solve_and_comes_back_with_the_next_miss():
    player = fail(Player(PUZZLE))
    assert has_misses(player)
    assert not has_misses(solve(afresh(player)))
    assert has_misses(fail(afresh(player)))


def test_a_solve_after_starting_afresh_is_still_a_miss_to_practise():
    assert has_misses(solve(afresh(Player(PUZZLE).play("6S", 0))))


def test_a_clean_solve_stays_clean_when_the_puzzle_is_begun_again():
    player = solve(Player(PUZZLE))
    assert not has_misses(player)
    assert not has_misses(afresh(player).play("6S", 0))


def test_a_game_left_unfinished_does_not_mark_a_later_one_that_was_finished():
    teacher = Teacher(item=GAME)
    left = start(join(teacher.link), teacher.link)
    later = left.another_tab(teacher.link.address_of(GAME))
    left.do("start")
    Participant.objects.update(hints=1)
    play_out(later.do("start"))
    assert [cell.split(", ")[1] for cell in cells(teacher)] == ["clean"]
