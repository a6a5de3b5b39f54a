import pytest

from speedsite.attempts.mistakes import Mistake
from speedsite.rules.legal import plays
from speedsite.rules.table import YOU
from tests.support.mixes import all_cards
from tests.support.player import Player
from tutorial.lessons.course import COURSE

pytestmark = pytest.mark.django_db


def test_home_starts_the_course_then_continues_where_the_learner_stopped():
    player = Player("/")
    assert player.page.select_one("a.primary")["href"] == "/learn/the-cards/goal/"
    player.open("/learn/aces/").solve_step().open("/")
    assert player.page.select_one("a.primary")["href"] == "/learn/aces/on-two/"


def test_next_leads_through_the_whole_course_to_three_stars_each():
    player = Player("/learn/the-cards/")
    for _step in (step for lesson in COURSE for step in lesson.steps):
        player.solve_step().follow("next")
    assert "You can play Speed!" in player.text
    assert len(player.open("/progress/").page.select('[aria-label="3 of 3 stars"]')) == len(COURSE)


def test_any_answer_that_meets_the_goal_passes():
    step = "/learn/chains/both-piles/"
    assert Player(step).play("3D", 0).play("2C", 0).play("QS", 1).play("KH", 1).result == "won"
    assert Player(step).play("QS", 1).play("3D", 0).play("KH", 1).play("2C", 0).result == "won"


def test_a_step_is_saved_before_the_learner_moves_on():
    assert Player("/learn/the-cards/").play("8H", 0).holder.result == "won"


def test_a_wrong_try_is_explained_and_twice_running_is_one_mistake():
    player = Player("/learn/up-or-down/no-twins/").play("7D", 0).play("7D", 0)
    assert player.notice.startswith("7 on 7 is the same")
    assert player.holder.mistakes == [Mistake.SAME_RANK]
    assert player.solve_step().holder.stars == 2


def test_guessing_past_an_ace_counts_as_missing_it():
    assert Player("/learn/aces/").play("4D", 1).holder.mistakes == [Mistake.KING_ACE]


def test_a_short_hand_is_told_to_draw_and_not_to_flip():
    player = Player("/learn/stuck/draw-first/").do("flip")
    assert "Draw first" in player.notice and player.count("side") == 10


def test_a_doubled_tap_on_the_draw_pile_is_no_mistake():
    player = Player("/learn/stuck/draw-first/").do("draw", at=1000).do("draw", at=1100)
    assert player.count("hand") == 5 and player.holder.mistakes == []


def test_losing_a_race_costs_nothing():
    player = Player("/learn/no-turns/too-late/").play("6H", 0)
    assert player.notice.startswith("North got there first") and "6H" in player.cards("hand")
    assert player.play("9D", 1).holder.stars == 3


def test_picking_explains_a_card_too_many_and_a_card_missed():
    player = Player("/learn/up-or-down/find-all/")
    assert "The 7 is 2 steps from the 5" in player.do("check", card=["4D", "7C"]).notice
    assert "The 9 fits on the 10" in player.do("check", card=["4D", "JH"]).notice


def test_the_learner_lays_out_all_52_cards_in_any_sensible_order():
    player = Player("/learn/the-deal/")
    player.post(choice="centre-0")
    assert "pile of 20" in player.notice
    for place in ("north-draw-0", "draw-0", "side-1", "side-0", "centre-1", "centre-0", "hand-3"):
        player.post(choice=place)
    assert player.result == "won" and len(set(all_cards(player.attempt.table))) == 52
    assert [player.count(zone) for zone in ("hand", "draw", "side", "centre")] == [5, 15, 10, 2]


def test_back_leads_to_the_step_before():
    assert Player("/learn/aces/on-two/").follow("back").path == "/learn/aces/on-king/"


def test_the_closing_check_sends_the_learner_back_to_just_the_rule_missed():
    player = Player("/learn/check/ace/")
    table = player.attempt.table
    wrong = next(
        (card, pile)
        for card in table.you.hand
        for pile in (0, 1)
        if card.rank != table.tops[pile].rank
        and (card, pile) not in [(play.card, play.pile) for play in plays(table, YOU)]
    )
    player.play(*wrong)
    assert player.page.select_one('[data-action="rule"]')["href"] == "/learn/aces/on-king/"
    links = player.solve_step().open("/learn/finish/").page.select(".tile")
    assert [link["href"] for link in links] == ["/learn/aces/on-king/"]


def test_under_doubles_the_explanation_counts_the_same_rank():
    notice = Player("/learn/doubles/twins-first/").play("7C", 0).notice
    assert notice.endswith("This pile needs 4, 5 or 6.")
