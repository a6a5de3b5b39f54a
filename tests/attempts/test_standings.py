"""One standing with a puzzle or a step, by whatever way the learner came to it."""

import pytest

from speedsite.attempts.models import Attempt, Standing
from tests.support.player import Player
from tests.support.puzzles import fail, solve
from tests.support.rounds import play_out
from tests.support.school import PUZZLE, Teacher, join, start

pytestmark = [pytest.mark.django_db, pytest.mark.long]
DAY = "/puzzles/daily/2026-03-02/"
DAILY = f"{DAY}medium/"
SHUT_OUT = "/puzzles/position/?hand=4H,6S&piles=5C,KD&north=3D"


def shared_line(player):
    return player.open(DAY).page.select_one("#result").get_text().splitlines()[1]


def from_my_misses(player):
    return player.open(player.open("/puzzles/misses/").page.select_one(".tile")["href"])


def afresh(player):
    return player.open(f"{DAILY}?after={player.attempt.id.hex}")


def first_play(player):
    play = player.activity.position.best_chain()[0]
    return player.play(play.card, play.pile)


def stars_shown(player):
    return int(player.page.select_one(".banner .stars")["aria-label"][0])


def test_a_restart_ends_the_first_try():
    player = Player(DAILY)
    for _time in range(3):
        first_play(player).do("restart")
    assert stars_shown(solve(player)) == 1
    assert shared_line(player).startswith("Medium 🟩⬜") and " 1/" in shared_line(player)


@pytest.mark.parametrize(
    ("help_taken", "words"),
    [
        (lambda player: player.do("hint"), "with hints"),
        (lambda player: first_play(player).do("undo"), "with retries"),
        (lambda player: afresh(first_play(player)), "with retries"),
    ],
)
def test_a_helped_solve_never_passes_for_a_clean_one(help_taken, words):
    player = solve(help_taken(Player(DAILY)))
    assert stars_shown(player) == 2 and shared_line(player).endswith(words)


def test_a_miss_solved_later_was_not_solved_first_time():
    player = from_my_misses(Player(SHUT_OUT).play("4H", 0)).play("6S", 0)
    assert stars_shown(player) == 2 and "Block the robot 0/1" in player.open("/progress/").text


def test_seeing_the_answer_costs_stars_in_every_later_attempt():
    player = Player(PUZZLE).play("4H", 0).follow("replay")
    player.client.post(player.path)
    assert stars_shown(solve(from_my_misses(player))) == 1


def test_solving_it_again_neither_gains_nor_loses_stars():
    assert stars_shown(solve(afresh(solve(Player(DAILY))))) == 3
    assert stars_shown(solve(afresh(solve(Player(DAILY).do("hint"))))) == 2


@pytest.mark.parametrize("loses_first", [True, False])
def test_of_two_tabs_the_first_to_finish_is_the_first_try_and_a_solve_stands(loses_first):
    early = Player(DAILY)
    late = early.another_tab(DAILY)
    first, second = (fail, solve) if loses_first else (solve, fail)
    first(late)
    second(early)
    assert ("⬜" in shared_line(early)) == loses_first
    assert early.open(DAILY).result == "won"


def test_a_daily_is_the_same_puzzle_at_its_positions_address(set_time):
    set_time("2026-03-02 12:00")
    player = Player(DAILY)
    solve(player.open(f"/puzzles/position/?{player.activity.position.query}"))
    assert "1 day in a row" in player.open("/").text and player.open(DAILY).result == "won"


def test_a_step_keeps_its_best_stars_and_its_first_date(set_time):
    set_time("2026-03-02 12:00")
    teacher = Teacher(item="/learn/aces/on-king/")
    pupil = start(join(teacher.link), teacher.link).solve_step()
    set_time("2026-03-09 12:00")
    pupil.follow("again").do("hint").solve_step()
    assert (
        teacher.open(teacher.link_page).page.select_one(".grid td a")["aria-label"]
        == "done, clean, 2 Mar"
    )
    assert {standing.stars for standing in Standing.objects.all()} == {3}


def test_a_puzzle_begun_through_a_link_is_not_finished_from_my_misses():
    teacher = Teacher(item=PUZZLE)
    pupil = start(join(teacher.link), teacher.link).play("4H", 0)
    assert teacher.grid() == [["started"]]
    solve(from_my_misses(pupil))
    assert teacher.grid() == [["started"]]


def test_deleting_a_link_leaves_the_pupil_their_stars_and_games():
    teacher = Teacher(item=["/learn/aces/", "/practice/?pace=2"])
    pupil = start(join(teacher.link), teacher.link)
    for _step in range(3):
        pupil.solve_step().follow("next")
    before = play_out(pupil).open("/progress/").page.main
    assert before.select('[aria-label="3 of 3 stars"]') and "Sprout" in before.get_text()
    teacher.client.post(f"{teacher.link_page}delete/")
    assert pupil.open("/progress/").page.main.get_text() == before.get_text()
    assert pupil.page.select('[aria-label="3 of 3 stars"]')
    assert not Standing.objects.exclude(link_code="").exists()


def test_a_step_whose_link_is_deleted_in_mid_play_carries_on_as_the_learners_own():
    teacher = Teacher(item="/learn/aces/")
    pupil = start(join(teacher.link), teacher.link).do("hint")
    teacher.client.post(f"{teacher.link_page}delete/")
    assert pupil.solve_step().follow("next").path == "/learn/aces/on-two/"
    assert Attempt.objects.count() == 1


def test_merged_pupils_have_one_standing_one_streak_and_all_their_games(set_time):
    set_time("2026-03-01 12:00")
    teacher = Teacher()
    first, second = join(teacher.link), join(teacher.link)
    play_out(solve(first.open("/puzzles/daily/")).open("/practice/?pace=wait"))
    set_time("2026-03-02 12:00")
    fail(second.open(DAILY))
    solve(first.open(DAILY))
    play_out(second.open("/practice/?pace=wait"))
    teacher.client.post(f"{teacher.class_page}pupil/1/", {"change": "merge", "into": 2})
    assert "⬜" in shared_line(second) and second.page.select_one("#streak").text == "2"
    row = second.open("/progress/").page.find("th", string="North waits for you").parent
    assert row.td.get_text().endswith("/2")


def test_a_solved_puzzle_reopens_solved_after_a_later_miss():
    player = fail(from_my_misses(solve(Player(DAILY).do("hint"))))
    assert player.open(DAILY).result == "won"


def test_a_daily_solved_through_a_link_is_solved_at_its_own_address():
    teacher = Teacher(item=DAILY)
    pupil = solve(start(join(teacher.link), teacher.link).do("hint"))
    assert pupil.open(DAILY).result == "won" and from_my_misses(pupil).state == "playing"
