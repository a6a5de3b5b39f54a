"""Junk anywhere gets a refusal in words, never a 500."""

from urllib.parse import quote

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from speedsite.rules.cards import CARDS
from tests.support.player import Player, text_of
from tests.support.school import ITEMS, Teacher, join, start
from tutorial.classroom import urls

AWKWARD = [
    *(
        "",
        " ",
        "\0",
        "-1",
        "0",
        "1",
        "²",
        "9" * 5000,
        "NaN",
        "'; --",
        "<b>",
        "%s",
        "{0}",
        "../",
        "//[",
    ),
    *(
        "0001-01-01",
        "9999-12-31",
        "2026-02-30",
        "0" * 32,
        "\r\nX: y",
        "ß",
        "😀",
        "on",
        "up 99",
        *ITEMS,
    ),
]
junk = st.one_of(st.sampled_from(AWKWARD), st.text(max_size=30))
FIELDS = [
    "attempt", "after", "assignment", "theme", "format", "goal", "choices",
    "hand", "piles", "draw", "north", "layout", "pace",
    "timer", "to", "match", "stuck", "jokers", "code", "link", "who", "key", "title", "note",
    "audience", "class_name", "item", "change", "choice", "pasted", "count", "into", "name", "plan",
    "copy", "add", "class", "level", "sheet", "seen", "at", "chain", "page", "reopen",
    "csrfmiddlewaretoken", "stamp", "lives", "beat", "number", "two", "alone", "close", "wait",
    "with", "even", "seat", "why", "lag", "follow",
    "do", "enter", "since", "lang", "in", "next", "for", "language",
]  # fmt: skip
COOKIES = ("learner", "earlier", "teacher", "keyring", "tablet", "utc-offset", "csrftoken")
COOKIES += ("language", "language-picked")
PUBLIC = [
    "/", "/learn/", "/learn/@/", "/learn/aces/@/", "/learn/aces/", "/puzzles/daily/@/",
    "/puzzles/daily/@/@/", "/puzzles/daily/", "/puzzles/archive/@/", "/puzzles/training/",
    "/puzzles/position/", "/puzzles/editor/", "/puzzles/replay/@/", "/practice/",
    "/practice/setup/", "/practice/review/@/", "/practice/match/@/",
    "/puzzles/sprint/", "/puzzles/sprint/@/", "/share/puzzles/sprint/@/",
    "/puzzles/sprint/run/@/", "/puzzles/sprint/run/@/share/", "/puzzles/sprint/run/@/miss/@/",
    "/drill/", "/drill/replay/@/",
    "/games/", "/together/", "/friend/", "/friend/@/", "/friend/@/guest/", "/play/news/",
    "/puzzles/misses/", "/embed/@", "/embed/practice/", "/share/@",
    "/share/practice/", "/share/puzzles/position/", "/share/puzzles/daily/@/easy/", "/c/", "/c/@/",
    "/c/@/next/", "/c/@/join/", "/me/", "/me/@/", "/teach/", "/teach/new/", "/teach/key/",
    "/teach/link/@/", "/teach/worksheet/", "/teach/worksheet/answers/", "/progress/",
    "/c/@/preview/", "/c/@/pick/", "/c/@/two/", "/me/forget/", "/homework/", "/teach/plan/@/",
    "/languages/", "/embed/languages/", "/rules/card/",
    "/c/@/follow/", "/c/@/here/", "/c/@/table/@/",
    "/progress/delete/", "/teach/sign-out/", "/play/", "/art/@.svg", "/art/a/@.svg", "/@",
    "/robots.txt", "/sitemap.xml", "/manifest.webmanifest", "/apple-touch-icon.png",
]  # fmt: skip


def assert_handled(response):
    assert response.status_code < 500
    if response.status_code >= 400 and response.status_code != 405:
        assert len(text_of(response).split()) >= 4


@pytest.mark.django_db
def test_junk_in_paths_queries_fields_and_cookies():
    teacher = Teacher()
    start(join(teacher.link), teacher.link).play("4D", 1)
    teacher.open_room()
    addresses = [
        *PUBLIC,
        *(teacher.link.get_absolute_url() + end for end in ("", "next/", "join/", "pick/", "two/")),
    ]
    for page, routes in (
        (teacher.link_page, urls.LINK_ROUTES),
        (teacher.class_page, urls.CLASS_ROUTES),
    ):
        for route in (str(route.pattern) for route in routes):
            for filler in ("1", "@"):
                parts = (filler if "<" in part else part for part in route.split("/"))
                addresses.append(page + "/".join(parts))
    key = teacher.client.cookies["keyring"].value

    @settings(max_examples=1200)
    @given(
        st.sampled_from(addresses),
        junk,
        st.dictionaries(st.sampled_from(FIELDS), junk, max_size=20),
        st.dictionaries(st.sampled_from(COOKIES), junk, max_size=1),
        st.booleans(),
    )
    def check(address, part, fields, cookies, posts):
        client = Player().client
        for name, value in {"keyring": key, **cookies}.items():
            client.cookies[name] = quote(value)
        with transaction.atomic():
            send = client.post if posts else client.get
            assert_handled(send(address.replace("@", quote(part)), fields))
            transaction.set_rollback(True)

    check()


@pytest.mark.django_db
@pytest.mark.parametrize(
    "address",
    [
        *("/learn/the-deal/", "/learn/first-game/", "/learn/the-cards/order/", "/learn/spit/fill/"),
        *(
            "/learn/the-cards/picture-cards/",
            "/learn/spit/short-deal/",
            "/learn/the-deal/flip-and-go/",
        ),
        *("/puzzles/daily/2026-02-01/medium/", "/practice/?pace=wait&draw-one=on&jokers=on"),
        *("/practice/?layout=spit&match=full&pace=9", "/practice/?layout=four-stacks&timer=15"),
        *("/puzzles/sprint/", "/drill/", "/drill/?kind=untimed"),
    ],
)
@settings(max_examples=25)
@given(data=st.data())
def test_junk_and_out_of_place_actions_on_every_kind_of_board(address, data):
    verbs = "start flip draw hint undo restart rewind reveal check pause resume tick invite give-up"
    player = Player(address)
    for _action in range(12):
        number = st.integers(0, 6).map(str)
        fields = st.fixed_dictionaries(
            {"do": st.sampled_from([*verbs.split(), "play", "fill", "choose"])},
            optional={
                "card": st.sampled_from(player.cards("hand") or ["2C"]),
                "seen": st.sampled_from(list(CARDS)),
                "at": st.integers(0, 10**9).map(str),
            },
        )
        extra = st.one_of(
            st.just({}),
            st.dictionaries(st.sampled_from(["pile", "slot", "choice"]), number, min_size=1),
            st.sampled_from(["centre-0", "hand-4", "draw-0", "side-1"]).map(
                lambda at: {"choice": at}
            ),
            st.dictionaries(
                st.sampled_from(["card", "pile", "do", "at", "seen", "ticket", "since", "looked"]),
                junk,
            ),
        )
        assert_handled(player.post(**data.draw(fields) | data.draw(extra)))
    assert player.open(address).state


@pytest.mark.django_db
def test_a_body_past_the_limit_is_refused(client):
    response = client.post("/teach/new/", {"title": "x" * 100_000})
    assert response.status_code == 400 and "too big" in text_of(response)
