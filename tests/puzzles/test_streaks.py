import pytest

from tests.support.player import Player
from tests.support.puzzles import fail, solve

pytestmark = pytest.mark.django_db


def fly(player, hours):
    player.client.cookies["utc-offset"] = str(hours * 60)
    return player


def streak(player):
    tag = player.open("/").page.select_one(".tag.good")
    return int(tag.get_text().split()[0]) if tag else 0


def solve_today(player):
    return solve(player.open("/puzzles/daily/"))


def test_todays_daily_solved_from_my_misses_earns_its_tick_and_streak(set_time):
    set_time("2026-03-02 12:00")
    player = fail(Player("/puzzles/daily/2026-03-02/medium/")).open("/puzzles/misses/")
    (tile,) = player.page.select(".tile")
    assert "Medium daily, 2 Mar 2026" in tile.get_text() and "Hard" not in tile.get_text()
    assert streak(solve(player.open(tile["href"]))) == 1
    assert len(player.open("/puzzles/").page.select('[aria-label="Solved"]')) == 1


def test_tomorrows_puzzle_solved_early_counts_when_its_day_comes(set_time):
    set_time("2026-03-01 12:00")
    player = solve_today(Player())
    set_time("2026-03-02 12:00")
    assert streak(solve(player.open("/puzzles/daily/2026-03-03/easy/"))) == 1
    assert streak(solve_today(player)) == 2
    set_time("2026-03-03 12:00")
    assert streak(player) == 3
    set_time("2026-03-04 12:00")
    assert streak(solve_today(player)) == 4


@pytest.mark.parametrize(("solved_at", "days"), [("00:05", 1), ("01:01", 0)])
def test_a_reload_after_midnight_keeps_the_hour_of_grace(set_time, solved_at, days):
    set_time("2026-03-02 23:58")
    player = Player("/puzzles/daily/")
    set_time("2026-03-03 00:03")
    player.open(player.path)
    set_time(f"2026-03-03 {solved_at}")
    assert streak(solve(player)) == days


@pytest.mark.parametrize(("hours_after", "days"), [(11, 2), (-5, 1), (-8, 1)])
def test_only_a_date_swallowed_by_a_flight_east_is_forgiven(set_time, hours_after, days):
    set_time("2026-03-02 20:00")
    player = solve_today(fly(Player(), -8))
    set_time("2026-03-04 10:00")
    assert streak(fly(player, hours_after)) == days - 1
    assert streak(solve_today(player)) == days


def test_flying_back_into_yesterday_loses_nothing(set_time):
    set_time("2026-03-01 12:00")
    player = solve_today(Player())
    set_time("2026-03-02 01:00")
    assert streak(solve_today(player)) == 2
    assert streak(fly(player, -5)) == 1
    set_time("2026-03-03 12:00")
    assert streak(solve_today(player)) == 3
