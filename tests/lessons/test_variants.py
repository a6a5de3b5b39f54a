import pytest

from tests.support.player import soup_of

pytestmark = pytest.mark.django_db

GAMES = {
    "big-sides": "layout=big-sides&pace=adaptive",
    "four-stacks": "layout=four-stacks&pace=adaptive",
    "spit": "layout=spit&pace=adaptive",
    "jokers": "layout=classic&pace=adaptive&jokers=on",
    "draw-one": "layout=classic&pace=adaptive&draw-one=on",
    "timed": "layout=classic&pace=adaptive&timer=60",
    "doubles": "layout=classic&pace=adaptive&doubles=on",
}


@pytest.fixture
def rules_page(client):
    return soup_of(client.get("/rules/"))


@pytest.mark.parametrize(("slug", "query"), GAMES.items())
def test_each_variant_has_an_entry_with_a_diagram_a_lesson_and_a_game(
    client, rules_page, slug, query
):
    lesson, game = (link["href"] for link in rules_page.select(f"#{slug} a"))
    assert (lesson, game) == (f"/learn/{slug}/", f"/practice/?{query}")
    assert rules_page.select_one(f"#{slug} .diagram")["aria-label"]
    assert client.get(lesson, follow=True).status_code == 200
    assert soup_of(client.get(game)).select_one("#board")["data-state"] == "ready"


def test_the_variants_that_need_a_ruling_have_it_marked(rules_page):
    marked = [slug for slug in GAMES if rules_page.select(f"#{slug} .tag")]
    assert marked == ["four-stacks", "spit", "jokers", "draw-one", "timed"]
    jokers = rules_page.select_one("#jokers p").get_text()
    assert jokers.startswith("Jokers can stand for any card. Our ruling Two join the deck")


def test_the_layouts_are_compared(rules_page):
    rows = rules_page.select("#layouts tbody tr")
    assert [row.get_text("|") for row in rows] == [
        "Classic|20|A hand of 5|2|Flip side piles of 5|25 points",
        "Bigger side piles|15|A hand of 5|2|Flip side piles of 10|25 points",
        "Four stacks|20|A hand of 5|4|Reshuffle, or end|3 rounds",
        "Spit|26|5 face-up piles|2|Turn up spit cards|Have no cards",
    ]
