"""Where a step leads, and what the finish page says."""

import pytest

from tests.support.answers import legal_plays
from tests.support.player import Player
from tests.support.school import Teacher, join, start

pytestmark = pytest.mark.django_db


def href(player, action):
    return player.page.select_one(f'[data-action="{action}"]')["href"]


def heading(player):
    return player.page.select_one("h1").get_text()


def play_lesson(player, slug, steps):
    player.open(f"/learn/{slug}/")
    for _step in range(steps):
        player.solve_step().follow("next")
    return player


def miss_the_ace(player):
    view = player.view
    tries = (f"{card} on {top}" for card in view.hand for top in view.tops if card[0] != top[0])
    return player.make(next(move for move in tries if move not in legal_plays(view)))


def test_a_finished_step_has_next_when_it_is_opened_again():
    player = Player("/learn/aces/")
    assert "next" not in player.actions
    player.solve_step().open("/learn/aces/")
    assert player.state == "playing" and player.follow("next").path == "/learn/aces/on-two/"
    assert "next" not in player.actions


def test_in_a_link_next_waits_until_the_step_is_done_for_that_link():
    link = Teacher().link
    pupil = join(link).open("/learn/aces/").solve_step()
    assert "next" not in start(pupil, link).actions
    pupil.solve_step().follow("again").follow("next")
    assert pupil.path == "/learn/aces/on-two/" and link.code in pupil.board.form["action"]


def test_see_the_rule_leads_back_to_the_same_cards():
    player = miss_the_ace(Player("/learn/check/ace/"))
    hand = player.cards("hand")
    assert player.follow("rule").path == "/learn/aces/on-king/"
    assert href(player, "back") == "/learn/check/ace/"
    player.solve_step().follow("again").solve_step()
    assert href(player, "next") == "/learn/check/ace/"
    assert player.follow("next").cards("hand") == hand


def test_see_the_rule_stays_in_the_teachers_link():
    teacher = Teacher(item=["/learn/check/ace/", "/learn/winning/"])
    pupil = miss_the_ace(start(join(teacher.link), teacher.link))
    pupil.follow("rule").solve_step()
    assert href(pupil, "next") == f"/learn/check/ace/?assignment={teacher.link.code}"
    assert teacher.grid() == [["started", "not started"]]
    assert pupil.follow("next").solve_step().follow("next").path == "/learn/winning/last-card/"
    assert teacher.grid() == [["done", "not started"]]


def test_see_the_rule_stays_in_an_embed():
    player = Player("/embed/learn/aces/on-king/?back=check/ace").play("AH", 0)
    assert href(player, "next") == "/embed/learn/check/ace/"


@pytest.mark.parametrize("back", ["https://example.org/", "//example.org", "/teach/", "no/such"])
def test_a_way_back_that_is_no_step_is_ignored(back):
    player = Player(f"/learn/aces/on-two/?back={back}")
    assert href(player, "back") == "/learn/aces/on-king/"
    assert href(player.solve_step(), "next") == "/learn/aces/round-the-corner/"


@pytest.mark.parametrize("address", ["/learn/finish/", "/embed/learn/finish/"])
def test_there_is_no_verdict_before_anything_is_played(address):
    player = Player(address)
    assert heading(player) == "Ready to play Speed?"
    assert player.page.select_one("a.primary")["href"].endswith("/learn/check/fits/")


def test_half_a_check_has_no_verdict_but_lists_just_the_rule_missed():
    player = miss_the_ace(Player("/learn/check/ace/")).solve_step().open("/learn/finish/")
    assert heading(player) == "Ready to play Speed?"
    links = [link["href"] for link in player.page.select(".narrow .tile")]
    assert links == ["/learn/aces/on-king/?back=check/ace"]


def test_the_try_out_is_judged_by_itself_and_keeps_its_stars():
    player = play_lesson(miss_the_ace(Player("/learn/check/ace/")), "try-out", 6)
    assert heading(player) == "You can play Speed!" and not player.page.select(".narrow .tile")
    assert player.page.select('[aria-label="3 of 3 stars"]')
    row = player.open("/progress/").page.select(".ledger li")[16]
    assert row.a.get_text() == "Quick try-out" and row.select('[aria-label="3 of 3 stars"]')


def test_a_mistake_in_the_try_out_is_in_its_verdict_and_not_in_the_checks():
    player = play_lesson(Player(), "try-out", 5).make("JS on 9C").solve_step().follow("next")
    assert heading(player) == "You can play Speed!" and "more than one step away" in player.text
    assert player.page.select('[aria-label="3 of 3 stars"]')
    assert not play_lesson(player, "check", 6).open("/learn/finish/").page.select(".narrow .tile")


def test_nearly_there_is_for_a_rule_missed_and_a_star_lost():
    player = Player("/learn/try-out/")
    for _step in range(5):
        player.do("hint").solve_step().follow("next")
    player.make("JS on 9C").solve_step().follow("next")
    assert heading(player) == "Nearly there!" and player.page.select('[aria-label="2 of 3 stars"]')


@pytest.mark.parametrize("prefix", ["", "/embed"])
def test_the_last_step_alone_is_not_a_lesson_done(prefix):
    player = Player(f"{prefix}/learn/aces/round-the-corner/")
    assert player.solve_step().banner == "Well done!"


def test_in_a_link_a_lesson_is_done_by_that_links_work():
    link = Teacher().link
    pupil = play_lesson(join(link), "aces", 2).solve_step()
    assert pupil.banner.startswith("Lesson done!")
    pupil.open(link.address_of("/learn/aces/round-the-corner/"))
    assert pupil.solve_step().banner == "Well done!"
