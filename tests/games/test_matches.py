import pytest

from tests.support.player import Player
from tests.support.rounds import play_out
from tests.support.school import Teacher, join, start

pytestmark = [pytest.mark.django_db, pytest.mark.long]
MATCH = "/practice/?pace=wait&match=wins&to=2"


def score(player):
    return [int(number.get_text()) for number in player.page.select(".score b, .figures dd")]


def match_page(player):
    return player.open(player.open(MATCH).page.select_one('.menu [href*="/match/"]')["href"])


def give_up(player):
    address = match_page(player).opened.wsgi_request.get_full_path()
    return player.open(player.client.post(address).url)


def test_a_finished_matchs_score_can_be_looked_up_by_its_player_alone(client):
    player, expected = Player(MATCH), [0, 0]
    while max(expected) < 2:
        expected[play_out(player).result == "lost"] += 1
        player.follow("next")
    address = player.open("/progress/").page.find("a", string="Match score")["href"]
    assert score(player.open(address)) == expected
    assert ("You won the match!" in player.text) == (expected[0] == 2)
    assert len(player.page.select(".ledger li")) == sum(expected)
    assert client.get(address).status_code == 404


@pytest.mark.parametrize("in_mid_round", [False, True])
def test_giving_up_asks_first_then_starts_a_new_match(in_mid_round):
    player = play_out(Player(MATCH)).follow("next")
    assert player.actions == ["setup", "start"]
    old_tab = player.another_tab(MATCH)
    if in_mid_round:
        player.do("start")
    assert sum(score(match_page(player))) == sum(score(player.open(MATCH))) == 1
    assert score(give_up(player)) == [0, 0] and player.prompt.startswith("Round 1.")
    old_tab.do("start")
    assert "You gave up" in old_tab.prompt if in_mid_round else score(old_tab) == [0, 0]
    assert score(player.open(MATCH)) == [0, 0]


def test_a_second_tab_or_a_display_aid_is_the_same_match():
    first = Player(MATCH)
    for _round in range(2):
        second = first.another_tab(f"{MATCH}&glow=on&one-tap=on")
        assert second.do("start").cards("hand") == first.do("start").cards("hand")
        assert score(play_out(second)) == score(first.do("tick")) and first.state == "over"
        assert "glow=on" in second.page.select_one('[data-action="next"]')["href"]
        first.follow("next")


def carry_on_from_progress(player, nth=0):
    pages = player.open("/progress/").page.find_all("a", string="Match score")
    return player.open(player.open(pages[nth]["href"]).page.select_one("a.primary")["href"])


def test_a_homework_match_carries_on_within_its_link_from_anywhere():
    teacher = Teacher(item=MATCH)
    pupil = carry_on_from_progress(play_out(start(join(teacher.link), teacher.link)))
    assert pupil.prompt.startswith("Round 2.") and teacher.link.code in pupil.page.form["action"]


def test_an_older_match_carries_on_after_another_was_begun():
    teacher = Teacher(item=MATCH)
    pupil = play_out(join(teacher.link).open(MATCH))
    own_score = score(pupil)
    start(pupil, teacher.link).do("start")
    teacher.client.post(f"{teacher.link_page}delete/")
    assert score(carry_on_from_progress(pupil)) == own_score
    assert score(pupil.do("start").open(MATCH)) == own_score


def test_an_embedded_match_shows_its_real_round_on_a_reload():
    player = play_out(Player("/embed/practice/?pace=wait&match=wins&to=3"))
    second = player.page.select_one('[data-action="next"]')["href"]
    assert player.open(second).do("start").open(second).state == "playing"
    assert play_out(player).open(second).prompt.startswith("Round 3.")


def test_an_earlier_rounds_review_offers_no_next_round():
    player = play_out(Player(MATCH))
    review = player.page.select_one('[data-action="review"]')["href"]
    player.follow("next").do("start")
    assert "Next round" not in player.open(review).text and "Match score" in player.text
