"""What a learner's page shows at once, and what it folds away or leaves out."""

import pytest

from puzzles.position.themes import Theme
from puzzles.progress import ThemeStanding
from tests.support.player import Player
from tests.support.puzzles import solve
from tutorial.pages.speed import speed_of

pytestmark = pytest.mark.django_db


def texts(player, selector):
    return [one.get_text(strip=True) for one in player.page.select(selector)]


def test_each_robots_face_starts_its_race_with_the_rules_folded_away():
    player = Player("/games/")
    faces = player.page.select('form[action="/practice/"] .pick[name="pace"]')
    assert [face["value"] for face in faces] == ["adaptive", "wait", *map(str, range(1, 11))]
    assert "Muffin" in faces[4].get_text() and "Pace" not in player.text
    assert player.page.select('#rules:not([open]) [name="layout"]')


@pytest.mark.parametrize(
    ("query", "is_open"),
    [
        ("layout=classic&pace=3", False),
        ("with=together&even=south", False),
        ("jokers=on", True),
        ("match=wins", True),
        ("glow=on", True),
        ("timer=1", True),
    ],
)
def test_rules_that_were_changed_are_never_hidden(query, is_open):
    assert Player(f"/practice/setup/?{query}").page.select_one("#rules").has_attr("open") is is_open


@pytest.mark.parametrize(("query", "pace"), [("pace=3&timer=1", "3"), ("pace=99", "adaptive")])
def test_deal_and_enter_keep_the_robot_that_was_chosen(query, pace):
    buttons = Player(f"/practice/setup/?{query}").page.select(".setup button")
    assert (buttons[0]["value"], buttons[-1]["value"]) == (pace, pace)


def test_the_puzzles_page_points_to_the_next_daily_and_shows_nothing_empty():
    player = Player("/puzzles/")
    assert texts(player, ".next b") == ["Easy"]
    assert "My misses" not in player.text and "My result" not in player.text
    solve(player.open("/puzzles/daily/")).open("/puzzles/")
    assert texts(player, ".next b") == ["Medium"] and "My result today" in player.text


def test_a_newcomers_progress_has_no_empty_part():
    assert texts(Player("/progress/"), ".fold h2") == ["Have a code already?"]


@pytest.mark.parametrize(
    ("rounds", "now", "before", "verdict"),
    [
        ([20, 20, 30, 40, 40], 30, None, "Play a few more rounds"),
        ([20, 20, 20, 30, 30, 5], 30, 20, "You are getting faster!"),
        ([20, 20, 20, 21, 21, 21], 21, 20, "Your speed is steady."),
        ([30] * 40 + [20] * 10, 20, 30, "Your latest rounds were slower."),
    ],
)
def test_speed_is_judged_against_earlier_rounds(rounds, now, before, verdict):
    speed = speed_of(rounds)
    assert speed == (now, before) and speed.verdict.startswith(verdict)


def test_a_theme_is_judged_only_after_five_puzzles():
    def judged(solved, tried):
        standing = ThemeStanding(Theme.JOKER, solved, tried)
        return standing.is_strong, standing.is_weak

    assert judged(4, 4) == judged(0, 4) == (False, False)
    assert (judged(4, 5), judged(2, 5)) == ((True, False), (False, True))


def test_the_box_for_a_code_is_the_first_thing_on_the_home_page():
    assert Player("/").page.select_one("main > :first-child [name=code]")
