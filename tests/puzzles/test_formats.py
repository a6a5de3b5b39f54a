import pytest

from puzzles.formats import FORMATS
from puzzles.models import Daily
from tests.support.brute_force import solutions
from tests.support.player import Player, text_of
from tests.support.puzzles import fail, solve
from tests.support.tour import FORMAT_PUZZLES as AT
from tutorial.classroom.plans.catalogue import item_at
from tutorial.classroom.plans.menu import address_of

pytestmark = [pytest.mark.django_db, pytest.mark.long]
GOALS = {slug: slug for slug in AT} | {"joker": "chain", "four-stacks": "chain"}


@pytest.mark.parametrize("prefix", ["", "/embed"])
@pytest.mark.parametrize("slug", AT)
def test_a_format_can_be_lost_rewound_solved_by_its_hints_and_replayed(slug, prefix):
    player = Player(prefix + AT[slug])
    assert player.board["data-goal"] == GOALS[slug] and player.activity.format.slug == slug
    fail(player).do("rewind")
    while player.state != "over":
        for _stage in range(3):
            player.do("hint")
        if lit := player.page.select_one(".offered .glow"):
            player.post(choice=lit["value"])
        else:
            pile = player.page.select_one(".glow[data-pile]")["data-pile"]
            player.play(player.page.select_one(".glow input")["value"], pile)
    assert player.result == "won" and "the key move was" in player.notice
    assert player.board["data-goal"] == GOALS[slug]
    assert (
        "1. The" in player.open(player.page.select_one("#go-replay")["href"] + "?chain=best").html
    )


def test_going_out_ends_on_speed_and_a_chain_says_why_cards_remain():
    player = Player(AT["go-out"]).play("7S", 0)
    assert player.notice == "Stuck with 1 card left. There is a way to play them all."
    assert "Speed!" in player.do("restart").play("7S", 1).play("5H", 0).banner
    player = Player(AT["chain"]).play("6S", 0).play("7C", 0).play("8D", 0)
    assert "No chain is longer, so some cards must stay." in player.banner
    assert player.notice == (
        "3 of 3. The tempting dead end: the key move was the 6 on the 5. "
        "The 4 on the 5 would stop at 1."
    )


@pytest.mark.parametrize(
    ("plays", "words"),
    [
        ("8S1 KD0 7D1 8D1 9C1 TH1 JH1", "Both piles: the key move was the king on the queen."),
        # The losing play, the jack, is on the king's own pile.
        ("8S1 7D1 KD0 8D1 9C1 TH1 JH1", "7. The key move was the king on the queen. The jack on"),
        # The king is the last card, and no choice at all.
        ("8S1 7D1 8D1 9C1 TH1 JH1 KD0", "7. The key move was the 7 on the 8. The 9 on the 8 would"),
    ],
)
def test_the_key_move_is_told_as_it_was_in_the_learners_own_solution(plays, words):
    player = Player("/puzzles/position/?hand=8S,KD,TH,8D,7D&piles=QS,7C&draw=9C,JH&goal=go-out")
    for play in plays.split():
        player.play(play[:2], int(play[2]))
    assert words in player.notice


def test_four_piles_are_never_called_both():
    player = Player("/puzzles/position/?hand=6S,9H,8H,7H,7C&piles=AH,9D,AD,5C&draw=QD,TH")
    assert "key move" in solve(player).notice and "Both piles" not in player.notice


def test_north_answers_by_its_rule_and_undo_takes_both_cards_back():
    player = Player(AT["race"]).play("6S", 0)
    assert player.cards("centre") == ["7D", "3H"] and player.cards("north-hand") == ["KC"]
    assert player.notice == "The robot answered with the 7 on the 6. So far: 1 of 3."
    assert player.do("undo").cards("north-hand") == ["7D", "KC"]
    player.play("6S", 0).play("8H", 0).play("4D", 1)
    assert "The robot answers with the 7 of diamonds" in player.follow("replay").html


def test_north_can_go_out_first_but_does_not_answer_the_last_card():
    player = Player("/puzzles/position/?hand=6S,QS&piles=5C,KD&north=7D&goal=race")
    assert player.play("6S", 0).notice == "The robot finished first. There is a way to win."
    assert player.do("restart").play("QS", 1).play("6S", 0).result == "won"
    assert player.cards("north-hand") == ["7D"]


def test_the_missing_card_is_chosen_once_and_can_be_taken_back():
    player = Player(AT["missing-card"])
    assert player.play("6S", 0).cards("centre") == ["5C", "KD"]
    for choice in (9, 0, 1):
        player.post(choice=choice)
    assert player.cards("hand") == ["2H", "6S", "8D"] and not player.page.select(".offered")
    assert player.open(AT["missing-card"]).do("undo").cards("hand") == ["6S", "8D"]
    player.post(choice=1)
    assert player.play("6S", 0).play("7C", 0).play("8D", 0).result == "won"


def test_any_card_that_completes_a_chain_as_long_counts():
    player = Player("/puzzles/position/?hand=6S&piles=5C,KD&choices=7C,QH")
    player.post(choice=1)
    assert player.play("QH", 1).play("6S", 0).result == "won"


@pytest.mark.parametrize("slug", FORMATS)
def test_a_format_met_for_the_first_time_offers_its_example_for_free(slug):
    player = Player(f"/puzzles/training/?format={slug}")
    hand, example = player.cards("hand"), FORMATS[slug].example
    assert player.board.select_one(".primary")["data-action"] == "example"
    assert player.do("example").prompt == example.ask and solutions(example.position).best
    if example.position.choices:
        player.post(choice=1)
    else:
        first = example.position.best_chain()[0]
        player.play(first.card, first.pile)
    assert player.notice == example.lesson and player.state == "playing"
    assert player.do("start").cards("hand") == hand and solve(player).participant.stars == 3
    assert player.follow("next").activity.format.slug == slug
    assert "example" in player.actions and not player.board.select(".primary")


def test_a_wrong_move_in_the_example_is_not_a_try():
    player = Player(AT["chain"]).do("example").play("4H", 0)
    assert "Try the example again" in player.notice and not player.participant.first_try
    assert player.do("example").cards("centre") == ["5C", "KD"]


def test_a_daily_stored_before_keeps_its_cards_and_is_called_what_it_is():
    Daily.objects.create(date="2026-03-08", level="medium", position="hand=7S,8C&piles=6D,JC")
    tiles = Player("/puzzles/daily/2026-03-08/").page.select(".tile .words span")
    assert [tile.get_text() for tile in tiles] == ["Play them all", "Longest chain", "The race"]
    player = Player("/puzzles/daily/2026-03-08/medium/")
    assert player.cards("hand") == ["7S", "8C"] and player.board["data-goal"] == "chain"


@pytest.mark.parametrize(
    ("typed", "subject"),
    [
        ("hand=4h+6s&piles=5c+kd&north=3d&goal=shut-out", "hand=4H,6S&piles=5C,KD&north=3D"),
        ("hand=6s&piles=5c+kd&goal=chain", "hand=6S&piles=5C,KD"),
        ("hand=6s&piles=5c+kd&goal=+Go+Out", "hand=6S&piles=5C,KD&goal=go-out"),
        ("hand=Joker+x2&piles=5c+kd", "hand=X1,X2&piles=5C,KD"),
        ("hand=X2&piles=5c+kd", "hand=X1&piles=5C,KD"),
    ],
)
def test_a_position_has_one_subject_however_it_is_typed(typed, subject):
    assert Player(f"/puzzles/position/?{typed}").activity.key.subject == subject


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("hand=6S&piles=5C,KD&goal=win", "goal must be one of"),
        ("hand=6S,9H&piles=5C,KD&goal=go-out", "every chain leaves a card behind"),
        ("hand=6S&piles=5C,KD&goal=race", "The robot's hand is empty"),
        ("hand=6S,5H&piles=5C,KD&north=7D&goal=race", "race cannot be won"),
        ("hand=6S&piles=5C,KD&north=7D&goal=go-out", "only when you block it or race it"),
        ("hand=6S&piles=5C,KD&choices=7D", "two to four cards"),
        ("hand=6S&piles=5C,KD&choices=7D,6S", "6♠ is repeated"),
        ("hand=2S3S4S5S6S&piles=5C,KD&choices=7D,8D", "Leave room"),
        ("hand=6S&piles=5C,KD,2H", "or four, and this has 3"),
        ("hand=X,X,X&piles=5C,KD", "only two jokers"),
        ("hand=X,X,3S,4S,5S&piles=3H4H5H6H&draw=2S6S7S2H7H3D4D5D6D2D7D3C4C5C6C", "too many ways"),
    ],
)
def test_a_position_that_makes_no_sense_names_the_cause(client, query, cause):
    response = client.get(f"/puzzles/position/?{query}")
    assert response.status_code == 400 and cause in text_of(response)


@pytest.mark.parametrize("slug", AT)
def test_the_editor_and_a_lesson_link_take_any_format(slug):
    editor = Player(AT[slug].replace("position", "editor"))
    assert editor.page.select_one("#link")["value"] == f"http://testserver{AT[slug]}"
    assert item_at(address_of(f"easy:{slug}")).activities[0].format.slug == slug


@pytest.mark.parametrize("slug", ["race", "missing-card"])
def test_a_worksheet_shows_the_formats_own_cards_and_its_key_their_use(slug):
    sheet = Player(f"/teach/worksheet/?format={slug}")
    assert sheet.text.count("Robot" if slug == "race" else "Choose one") >= 6
    key = sheet.open(sheet.page.select_one('[href*="answers"]')["href"]).page
    word = "Robot:" if slug == "race" else "choose"
    assert [word in one.get_text() for one in key.select(".worksheet li")] == [True] * 6


@pytest.mark.parametrize(
    "address",
    [*AT.values(), *(f"/puzzles/daily/2026-03-0{day}/easy/" for day in range(2, 9))],
)
def test_every_puzzle_opens_by_saying_which_cards_fit_and_asks_for_no_call(address):
    notice = Player(address).notice
    assert "one higher or one lower" in notice and "Speed!" not in notice


def test_a_shut_out_names_both_ways_to_win_and_cheers_the_one_taken():
    player = Player("/puzzles/position/?hand=7S,8S&piles=6D,2C&north=9D")
    assert (
        player.prompt == "End your chain with no play left for the robot, or play all your cards."
    )
    assert "Speed!" in player.play("7S", 0).play("8S", 0).banner
    player.open("/puzzles/position/?hand=4H,6S&piles=5C,KD&north=3D")
    assert "Solved!" in player.play("6S", 0).banner
