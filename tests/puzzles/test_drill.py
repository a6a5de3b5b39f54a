import json
from datetime import UTC, date, datetime
from uuid import UUID

import pytest

from puzzles import progress
from puzzles.drill.models import DrillBest
from puzzles.drill.records import results_by_day
from speedsite.attempts.models import Attempt
from speedsite.attempts.upkeep.owners import delete_learners, hand_over
from speedsite.learners.models import Learner
from tests.support.drills import fitting, tap
from tests.support.player import Player
from tests.support.school import Teacher, join, start

pytestmark = pytest.mark.django_db
DRILL, NEXT_CARD, UNTIMED = "/drill/", "/drill/?kind=next-card", "/drill/?kind=untimed"


@pytest.fixture(autouse=True)
def wait(time_machine):
    """The clock stands still until wait(seconds)."""
    time_machine.move_to(datetime(2026, 3, 2, 12, tzinfo=UTC), tick=False)
    return time_machine.shift


def begin(address=DRILL, player=None):
    return (player or Player()).open(address).do("start")


def score(player):
    return int(player.board["data-score"])


def table(player):
    return player.cards("hand"), player.cards("centre")


def whole_run(wait, taps, player=None, address=DRILL, slow_on=""):
    player = begin(address, player)
    for _tap in range(taps):
        tap(player, took=2500 if fitting(*table(player))[1][0] == slow_on else 1000)
    wait(60)
    return player.do("tick")


def weakness(page):
    return [one.get_text() for one in page.select(".weakness")]


def test_a_right_card_scores_and_a_wrong_one_costs_three_seconds():
    player = Player(DRILL)
    assert player.state == "ready"
    assert not Attempt.objects.exists()
    tap(tap(player.do("start")), is_right=False)
    assert (score(player), player.board["data-time-left"]) == (1, "57000")
    assert player.notice == "That card did not fit. You lost 3 seconds."


def test_guessing_at_speed_scores_little(wait):
    player, taps = begin(), 0
    while player.state == "playing":
        tap(player, is_right=(taps := taps + 1) % 5 == 0, took=100)
    assert score(player) == 4
    assert len(player.page.select(".ring g.unmet")) == 26
    assert "sets no personal best" in player.notice
    assert "Your best is" not in player.open(DRILL).text


@pytest.mark.parametrize("address", [DRILL, NEXT_CARD])
def test_the_questions_sent_ahead_come_true_whatever_is_tapped(address):
    player = begin(address)
    for index, (dealt_at, hand, centre) in enumerate(json.loads(player.board["data-ahead"])):
        tap(player, is_right=index % 3 > 0)
        assert table(player) == (hand.split(), centre.split())
        assert int(player.board["data-length"]) == dealt_at


def test_a_tap_counts_only_for_the_question_that_it_saw():
    player = begin()
    looked = player.board["data-length"]
    tap(player, looked=looked)
    assert score(tap(player, looked=looked)) == 1


@pytest.mark.parametrize("took", ["", 0, 100, 13_000])
def test_an_unmeasured_or_implausible_time_is_no_sample(took):
    player = tap(begin(), took=took)
    assert (score(player), player.stored_state.answers) == (1, [])


def test_only_the_second_of_two_plays_in_a_row_is_timed():
    player = begin(NEXT_CARD)
    first, _top = fitting(*table(player))
    assert fitting(*table(tap(player, took=900)))[1] == first
    assert [one.ms for one in tap(player, took=400).stored_state.answers] == [400]


def test_a_timed_tap_on_its_way_at_the_end_counts_and_a_late_one_does_not(wait):
    player = begin()
    wait(61)
    tap(player)
    wait(2)
    player.do("play", card=player.cards("centre")[0], took=1000)
    assert (player.state, score(player)) == ("over", 1)


def test_with_no_clock_a_question_stays_until_it_is_answered(wait):
    player = begin(UNTIMED)
    first = table(player)
    assert [len(zone) for zone in first] == [3, 1]
    wait(3600)
    assert table(tap(player, is_right=False)) == first
    for _question in range(13):
        tap(player)
    assert (player.state, score(player)) == ("over", 12)


def test_a_run_resumes_and_replays():
    player = tap(tap(begin()), is_right=False)
    again = player.another_tab(DRILL)
    assert (table(again), score(again)) == (table(player), 1)
    assert "Which card fits?" in again.do("give-up").follow("replay").html


def test_an_embed_plays_to_its_ring_and_keeps_no_learner(wait):
    player = whole_run(wait, 2, address="/embed/drill/")
    assert player.notice == "You got 2 right."
    assert not Learner.objects.exists()
    player.follow("replay")


def test_an_unknown_kind_is_refused(client):
    assert client.get("/drill/?kind=fast").status_code == 400


def test_a_slow_rank_is_named_once_there_are_samples_enough(wait):
    player = whole_run(wait, 13, slow_on="K")
    assert weakness(player.page) == []
    whole_run(wait, 39, player, slow_on="K")
    assert weakness(player.page) == ["King is your slowest card to play on."]
    assert player.notice == "You got 39 right. A new personal best! It was 13."


def test_results_by_day_count_only_whole_runs(wait):
    player = whole_run(wait, 1)
    wait(86_400)
    whole_run(wait, 3, whole_run(wait, 2, player))
    tap(begin(NEXT_CARD, player)).do("give-up")
    days = [(date(2026, 3, 3), "minute", 2, 3), (date(2026, 3, 2), "minute", 1, 1)]
    assert results_by_day(player.learner_id, date(2026, 3, 2)) == days
    assert results_by_day(player.learner_id, date(2026, 3, 3)) == days[:1]


def test_facts_and_bests_follow_a_merge_and_go_with_a_deletion(wait):
    old, kept = whole_run(wait, 26, slow_on="K"), whole_run(wait, 1)
    ids = UUID(old.learner_id), UUID(kept.learner_id)
    progress.hand_over(*ids)
    hand_over(*ids)
    whole_run(wait, 0, kept)
    assert kept.notice == "You got 0 right. Your personal best is 26."
    assert len(kept.page.select(".ring g.slow")) >= 1
    delete_learners(Learner.objects.all())
    assert not (DrillBest.objects.exists() or Attempt.objects.exists())


@pytest.mark.long
def test_a_teacher_sees_rings_only_from_work_in_their_links(wait):
    teacher = Teacher(item=[DRILL])
    pupil, pupil_page = join(teacher.link), f"{teacher.class_page}pupil/1/"
    whole_run(wait, 39, pupil, slow_on="5")
    for address in (teacher.link_page, pupil_page):
        assert not teacher.open(address).page.select(".ring")
    linked = start(pupil, teacher.link).response.request
    address = f"{linked['PATH_INFO']}?{linked['QUERY_STRING']}"
    for _run in range(2):
        whole_run(wait, 39, pupil, address, slow_on="K")
    for address in (teacher.link_page, pupil_page):
        assert weakness(teacher.open(address).page) == ["King is the slowest card to play on."]
    assert teacher.grid() == [["done"]]
    assert "Which card fits?" in teacher.open(f"{teacher.link_page}pupil/1/0/").html


def test_a_run_with_a_wrong_card_is_not_marked_clean(wait):
    teacher = Teacher(item=[DRILL])
    pupil = tap(tap(start(join(teacher.link), teacher.link).do("start")), is_right=False)
    wait(60)
    pupil.do("tick")
    assert teacher.open(teacher.link_page).page.select_one(".grid td").get_text(strip=True) == "(✓)"
