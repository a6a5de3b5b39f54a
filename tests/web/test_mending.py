"""Links as chat apps leave them, and as children type them."""

from urllib.parse import quote

import pytest

from tests.support.school import Teacher

pytestmark = pytest.mark.django_db

PAGES = [
    "/", "/rules/", "/learn/aces/on-king/", "/embed/learn/aces/on-king/", "/share/learn/aces/",
    "/puzzles/daily/2026-05-05/easy/", "/puzzles/sprint/CDFGHJKMNP/?lives=on", "/robots.txt",
    "/puzzles/position/?hand=7S,8S&piles=6D,2C", "/practice/?layout=spit&pace=3", "/rules/?lang=es",
    "/together/?jokers=on", "/teach/worksheet/?sheet=CDFG&level=easy",
]  # fmt: skip
ENDINGS = [*",!]>'\"*_»”،؟。…", ").", "...", ".\u200f", ". "]


def led_to(client, address):
    response = client.get(address, follow=True)
    assert response.status_code == 200, address
    return response.redirect_chain[-1][0]


@pytest.mark.parametrize("page", PAGES)
def test_a_page_opens_with_a_sentences_end_on_it(client, page):
    assert led_to(client, f"{page}).") == page
    for ending in ENDINGS:
        for sent in (quote(ending), quote(ending, safe=",).!]'*")):
            assert client.get(page + sent).url == page


@pytest.mark.parametrize(
    ("typed", "page"),
    [
        ("/rules.", "/rules/"),
        ("/rules/?!", "/rules/"),
        ("/rules/%F0%9F%98%80", "/rules/"),
        ("/rules/).?utm_source=chat", "/rules/?utm_source=chat"),
        ("/practice/?pace=3?", "/practice/?pace=3"),
        ("/Rules", "/rules/"),
        ("/LEARN/ACES/ON-KING/.", "/learn/aces/on-king/"),
        ("/C", "/c/"),
        ("/Puzzles/Position/?hand=7S&piles=6D,2C", "/puzzles/position/?hand=7S&piles=6D,2C"),
    ],
)
def test_a_bent_address_leads_to_the_straight_one(client, typed, page):
    assert led_to(client, typed) == page


def test_a_suits_sign_at_the_end_is_part_of_the_link(client):
    page = "/puzzles/position/?hand=7S&piles=6D+2" + quote("♣\ufe0f")
    assert client.get(page).status_code == 200
    assert led_to(client, f"{page}.") == page


def test_a_link_through_a_class_and_a_teachers_page_open():
    teacher = Teacher()
    for page in (teacher.link_page, teacher.link.get_absolute_url()):
        assert led_to(teacher.client, f"{page},") == page
    assert led_to(teacher.client, teacher.link.address_of("/learn/aces/on-king/") + ".")


def test_mending_never_leads_off_the_site(client):
    assert client.get("/", PATH_INFO="//school.test/a.").url == "/%2Fschool.test/a"
    assert client.get("/%5Cschool.test/a.").url == "/%5Cschool.test/a"


@pytest.mark.parametrize("address", ["/no-such-page/.", "/No-Such-Page/", "/learn/nothing/,"])
def test_a_page_that_is_not_there_is_still_not_found(client, address):
    assert client.get(address, follow=True).status_code == 404


def test_a_post_and_a_scripts_request_are_left_alone(client):
    assert client.post("/rules/,").status_code == 404
    editor = client.get("/puzzles/editor/?hand=7S,", headers={"HX-Request": "true"})
    assert editor.status_code == 200
