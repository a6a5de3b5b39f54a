from datetime import date
from string import ascii_lowercase

import pytest
from django.utils import formats, translation

from speedsite.languages.offered import locale_of
from speedsite.learners.models import Learner
from tests.support.forms import fill
from tests.support.languages import pick, said_in, spoken
from tests.support.player import Player, soup_of
from tests.support.school import PUZZLE

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("pl,uk;q=0.7,en;q=0.3", "uk"),
        ("en;q=0.2,DE-at", "de"),
        ("fr;q=0", "en"),
        ("ja", "en"),
        (";;;q=x", "en"),
    ],
)
def test_the_browsers_language_is_the_default(client, header, language):
    response = client.get("/rules/", headers={"accept-language": header})
    assert spoken(response) == language
    assert {"Accept-Language", "Cookie"} <= set(response["Vary"].split(", "))


def test_the_first_of_a_long_list_of_languages_is_heard(client):
    others = "".join(f",{one}x-XX;q=0.5" for one in ascii_lowercase * 2)
    for first in ("uk", "uk-U", "uk-UA", "uk-Cyrl", "uk-Cyrl-UA", "uk;q=0.95", "uk-UA;q=0.95"):
        assert spoken(client.get("/rules/", headers={"accept-language": first + others})) == "uk"


@pytest.mark.parametrize("typed", ["es", "ES", "es-MX", "es_419", " es.", "es/", "\u200fes"])
def test_an_address_names_a_language_as_people_type_it(client, typed):
    assert spoken(client.get("/rules/", {"lang": typed}, follow=True)) == "es"
    assert spoken(client.get("/learn/")) == "es"


@pytest.mark.parametrize("typed", ["", "xx", "estonian", "\0", "../.."])
def test_an_unknown_language_is_ignored(client, typed):
    response = client.get(
        "/rules/", {"lang": typed}, headers={"accept-language": "fr"}, follow=True
    )
    assert (response.status_code, spoken(response)) == (200, "fr")


def test_only_arabic_runs_right_to_left(client):
    assert '<html lang="ar" dir="rtl"' in client.get("/?lang=ar").text
    assert '<html lang="en-gb" dir="ltr"' in client.get("/?lang=en").text


@pytest.mark.parametrize(
    "address", ["/rules", "/teach/worksheet/", "/embed/puzzles/daily/", "/nowhere/", "/embed/no/"]
)
def test_redirects_and_error_pages_keep_the_language(client, address):
    assert spoken(client.get(address, {"lang": "de"}, follow=True)) == "de"


def test_an_embed_neither_reads_nor_sets_the_devices_language(client):
    client.get("/?lang=fr")
    assert spoken(client.get("/embed/learn/")) == "en"
    assert not client.get("/embed/learn/?lang=es").cookies


def test_english_keeps_british_dates():
    with translation.override(locale_of("en")):
        assert formats.date_format(date(2026, 3, 1)) == "1 Mar 2026"


@pytest.mark.parametrize(
    "address", ["/", "/c/", "/learn/aces/", "/nowhere/", "/embed/learn/aces/", "/embed/nowhere/"]
)
def test_every_kind_of_page_names_each_language_in_its_own_words(client, address):
    page = soup_of(client.get(address))
    # A table has a second picker, in its menu, for a narrow phone.
    pickers = {
        tuple(one.text for one in picker.select("button[form=language]"))
        for picker in page.select("header .languages")
    }
    assert pickers == {("English", "Español", "Français", "Deutsch", "Українська", "العربية")}
    assert page.select_one("form#language")["action"].endswith("/languages/")


def test_a_pick_outranks_the_link_before_it_and_yields_to_the_next():
    player = pick(Player("/rules/?lang=es"), "uk")
    assert (player.path, spoken(player.response)) == ("/rules/", "uk")
    assert spoken(player.open("/").response) == "uk"
    assert spoken(player.open("/?lang=de").open("/").response) == "de"
    assert not Learner.objects.exists()


@pytest.mark.parametrize("prefix", ["", "/embed"])
def test_a_pick_keeps_the_game(prefix):
    player = Player(prefix + PUZZLE)
    page = player.page
    player.play("6S", 0).page = page
    pick(player, "fr")
    assert (spoken(player.response), player.cards("centre")) == ("fr", ["6S", "KD"])


@pytest.mark.parametrize(
    "elsewhere", ["https://other.test/", "//other.test", "/\\other.test", "http://testserver//x.y"]
)
def test_a_pick_never_leads_off_the_site(elsewhere):
    assert fill(Player(), "/", "Deutsch", next=elsewhere).send().url == "/languages/"


def test_an_embeds_moves_and_next_links_keep_its_language():
    player = Player("/embed/learn/aces/?lang=uk").solve_step()
    assert player.response["Content-Language"] == "uk"
    assert spoken(player.follow("next").response) == "uk" and not player.client.cookies


@pytest.mark.parametrize("address", ["/embed/puzzles/", "/embed/nowhere/"])
def test_any_link_in_an_embed_keeps_its_language(client, address):
    response = client.get(address, headers={"Referer": "/embed/learn/?lang=ar"})
    assert response.url == f"{address}?lang=ar"


def test_an_open_board_keeps_its_language_when_another_tab_changes_it():
    player = Player(f"{PUZZLE}&lang=es")
    player.another_tab("/?lang=de")
    move = {"ticket": player.ticket, "action-id": "a", "card": "6S", "pile": 0}
    headers = {"HX-Request": "true", "Page-Language": "es"}
    answer = player.client.post("/play/", move, headers=headers)
    assert (answer.status_code, answer["Content-Language"], answer.cookies) == (200, "es", {})


def test_two_friends_play_in_different_languages():
    host, guest = Player(), Player()
    table = fill(host, "/friend/", "Open a table").send().url
    assert "lang=" not in host.open(f"{table}?lang=es").page.select_one("input[readonly]")["value"]
    fill(guest, table, "Join the table").send()
    for player, language in ((guest.open(f"{table}?lang=ar"), "ar"), (host.open(table), "es")):
        assert spoken(player.response) == language
        assert player.do("start").response["Content-Language"] == language


@pytest.mark.parametrize("shared", ["/learn/aces/?", "/practice/?pace=3&", f"{PUZZLE}&"])
def test_a_shared_link_and_its_embed_can_carry_a_language(shared):
    player = Player(f"/share{shared}lang=de")
    assert "lang=" not in player.page.select_one("#address")["value"]
    player.open(player.page.select_one('.for-others a[lang="uk"]')["href"])
    assert player.page.select_one("#address")["value"].endswith("lang=uk")
    assert 'lang=uk"' in player.page.select_one("#embed")["value"]
    assert spoken(player.response) == "de"


@pytest.mark.parametrize(
    ("address", "title"),
    [("/rules/card/", "How to play Speed"), ("/teach/worksheet/answers/", "Longest chain")],
)
def test_a_sheet_prints_in_a_chosen_language_and_the_teachers_stays(address, title):
    player = Player("/?lang=fr").open(address)
    player.open(player.page.select_one('.for-others a[lang="ar"]')["href"])
    assert player.page.select_one('.paper[lang="ar"][dir="rtl"] h1').text == said_in("ar", title)
    assert spoken(player.response) == spoken(player.open("/").response) == "fr"


def test_a_new_worksheet_keeps_the_language_of_the_last():
    player = Player("/teach/worksheet/?in=uk")
    player.open(player.page.select_one('a[href*="level=hard"]')["href"])
    assert player.page.select_one('.paper[lang="uk"] .worksheet.hard')
