import re

import pytest

from puzzles.models import Daily
from tests.support.player import Player
from tests.support.puzzles import fail, solve
from tests.support.tour import FORMAT_PUZZLES

pytestmark = pytest.mark.django_db
DAY = "/puzzles/daily/2026-03-02/"
EASY = f"{DAY}easy/"
CARDS = "hand=4H,6S,7C,8D,JH&piles=5C,KD"


@pytest.fixture(autouse=True)
def _known_easy(set_time):
    set_time("2026-03-02 18:30")
    Daily.objects.create(date="2026-03-02", level="easy", position=CARDS)


def shown(player, selector):
    return [one.get_text(strip=True) for one in player.open(DAY).page.select(selector)]


def tally():
    return Daily.objects.values_list("tried", "solved_first").get(date="2026-03-02", level="easy")


@pytest.mark.parametrize(
    ("play", "verdict", "line"),
    [
        (solve, "Solved first time", "Easy 🟩🟩🟩 3/3"),
        (lambda one: solve(one.do("hint")), "Solved with hints", "Easy 🟨🟨🟨 3/3 with hints"),
        (
            lambda one: solve(one.play("6S", 0).do("undo")),
            "Solved with retries",
            "Easy 🟨🟨🟨 3/3 with retries",
        ),
        (fail, "Missed", "Easy 🟩⬜⬜ 1/3"),
        (lambda one: solve(fail(one).do("restart")), "Missed, then solved", "Easy 🟩⬜⬜ 1/3"),
    ],
)
def test_the_card_and_the_text_tell_how_the_first_try_went(play, verdict, line):
    player = play(Player(EASY))
    assert shown(player, ".verdict") == [verdict]
    assert shown(player, "#result") == [
        f"Speed puzzles #61, 2 March 2026\n{line}\nhttp://testserver{DAY}"
    ]


def test_a_shut_outs_line_does_not_say_how_many_plays_it_takes():
    Daily.objects.update(position="hand=4H,6S,7C&piles=5C,KD&north=3D")
    player = Player(EASY).play("6S", 0).play("7C", 0)
    assert shown(player, "#result")[0].splitlines()[1] == "Easy 🟩"


@pytest.mark.parametrize("play", [solve, fail])
@pytest.mark.parametrize("slug", FORMAT_PUZZLES)
def test_a_line_holds_no_card_and_no_length_but_the_goals_own(slug, play):
    Daily.objects.update(position=FORMAT_PUZZLES[slug].partition("?")[2])
    player = Player(EASY)
    cards = len(player.cards("hand") + player.cards("draw"))
    told = {"race": [str(cards)]}.get(slug, re.findall(r"\d+", player.prompt))
    line = shown(play(player), "#result")[0].splitlines()[1]
    squares, length = re.fullmatch(r"Easy (🟩*⬜*)(?: \d/(\d))?", line).groups()
    assert [length or "1"] == [str(len(squares))] == (told or ["1"])


def test_a_friend_who_follows_the_link_gets_the_puzzles_and_no_result():
    solve(Player(EASY))
    friend = Player(DAY)
    assert "Puzzles #61" in friend.text and len(friend.page.select(".tile")) == 3
    assert not friend.page.select("#day-card, #result")


def test_the_best_streak_outlasts_a_gap(set_time):
    player = Player()
    for day in ("02-25", "02-26", "02-27", "03-02"):
        set_time(f"2026-{day} 12:00")
        solve(player.open(f"/puzzles/daily/2026-{day}/easy/"))
    assert shown(player, "#streak, #best-streak") == ["1", "3"]


def test_the_wait_is_until_the_devices_midnight():
    player = solve(Player(EASY))
    player.client.cookies["utc-offset"] = "120"
    assert re.fullmatch(r"3:29:\d\d", shown(player, "#countdown")[0])


def test_the_share_appears_with_the_twentieth_person():
    for play in [solve] * 4 + [fail] * 13 + [lambda one: solve(one.do("hint"))]:
        play(Player(EASY))
    player = solve(Player(EASY))
    assert shown(player, ".tries small") == []
    fail(Player(f"/puzzles/position/?{CARDS}"))
    assert shown(player, ".tries small") == ["25% of players solved it first time"]


@pytest.mark.parametrize(("solved", "share"), [(0, 0), (1, 1), (999, 99), (1000, 100)])
def test_rounding_never_says_nobody_or_everybody(solved, share):
    player = solve(Player(EASY))
    Daily.objects.update(tried=1000, solved_first=solved)
    assert shown(player, ".tries small")[0].startswith(f"{share}% ")


def test_a_person_counts_once_and_an_embed_not_at_all():
    player = solve(fail(Player(EASY)).do("restart"))
    solve(player.open(f"{EASY}?after={player.attempt.id.hex}"))
    solve(Player(f"/embed{EASY}"))
    assert tally() == (1, 0)


def test_a_solve_after_a_look_in_another_tab_is_not_first_time():
    player = Player(EASY)
    other = player.another_tab(EASY)
    player.play("6S", 0)
    solve(other)
    solve(player)
    assert tally() == (1, 0)
