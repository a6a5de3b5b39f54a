from dataclasses import replace
from urllib.parse import parse_qsl

import pytest

from speedsite.rules.layouts import FOUR_STACKS, Rules
from tests.support.mixes import every_mix
from tests.support.player import soup_of, text_of
from tutorial.games.setup.forms import SetupError, read_setup
from tutorial.games.setup.options import Scoring, Setup
from tutorial.games.setup.pace import Pace

pytestmark = pytest.mark.django_db

EVERYTHING = Setup(
    Rules(FOUR_STACKS, jokers=True, doubles=True, draw_one=True, end_when_stuck=True, timer=45),
    Pace.THREE,
    Scoring.WINS,
    total=7,
    glow=True,
    one_tap=True,
)


def read(query):
    return read_setup(dict(parse_qsl(query, keep_blank_values=True)))


def sent_by(response):
    """What the page's form would send, untouched."""
    boxes = soup_of(response).select(
        ".setup :is([checked], [inputmode=numeric][value], .primary[name])"
    )
    return {box["name"]: box.get("value", "on") for box in boxes}


def test_the_query_is_written_as_stored_links_have_it():
    game = "layout=four-stacks&pace=3&timer=45&stuck=end&match=wins&to=7"
    game += "&jokers=on&doubles=on&draw-one=on"
    assert EVERYTHING.query == f"{game}&glow=on&one-tap=on"
    assert EVERYTHING.subject == game
    assert Setup(Rules()).url == "/practice/?layout=classic&pace=adaptive"


def test_every_set_up_is_read_back_from_its_subject_and_its_query():
    matches = [(Scoring.SINGLE, 0), (Scoring.POINTS, 25), (Scoring.WINS, 200), (Scoring.FULL, 0)]
    for rules in every_mix():
        for pace in Pace:
            for match, total in matches:
                plain = Setup(rules, pace, match, total)
                aided = replace(plain, glow=True, one_tap=True)
                assert Setup.from_subject(aided.subject) == plain
                assert Setup.from_subject(aided.query) == aided


def test_a_pace_has_a_label_and_only_a_fixed_one_has_a_number():
    assert [pace.number for pace in Pace] == [None, None, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    labels = [Pace(value).label for value in ("adaptive", "wait", "10")]
    assert labels == ["North adapts to you", "North waits for you", "Volt"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", "layout=classic&pace=adaptive"),
        (
            "Layout= Four Stacks &pace=WAIT&jokers=Yes&draw_one=1&timer=",
            "layout=four-stacks&pace=wait&jokers=on&draw-one=on",
        ),
        ("jokers=off&doubles=No&glow=0&timer=off&stuck=reshuffle", "layout=classic&pace=adaptive"),
        ("timer=60 seconds&utm_source=mail", "layout=classic&pace=adaptive&timer=60"),
        ("pace=\N{ARABIC-INDIC DIGIT THREE}", "layout=classic&pace=3"),
        ("match=points", "layout=classic&pace=adaptive&match=points&to=25"),
        ("match=wins&to=3", "layout=classic&pace=adaptive&match=wins&to=3"),
    ],
)
def test_a_set_up_is_read_however_it_is_typed(typed, meant):
    assert read(typed).query == meant


@pytest.mark.parametrize("unticked", ["", "&match=single"])
@pytest.mark.parametrize(
    ("layout", "usual"),
    [("classic", "points"), ("big-sides", "points"), ("four-stacks", "wins"), ("spit", "wins")],
)
def test_a_total_alone_is_the_layouts_usual_match(layout, usual, unticked):
    setup = read(f"layout={layout}&to=10{unticked}")
    assert (setup.match, setup.total) == (usual, 10)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("layout=snap", "“layout” cannot be “snap”. It must be one of: classic, big-sides, four"),
        ("pace=11", "“pace” cannot be “11”. It must be one of: adaptive, wait, 1, 2,"),
        ("draw_one=maybe", "“draw-one” cannot be “maybe”. It must be on or off."),
        ("stuck=on", "“stuck” cannot be “on”. It must be one of: reshuffle, end."),
        ("timer=14", "“timer” cannot be “14”. It must be a number from 15 to 600."),
        ("timer=601", "from 15 to 600"),
        ("timer=50%25s", "“timer” cannot be “50%s”"),
        ("match=points&to=0", "from 1 to 200"),
        ("layout=spit&draw-one=on", "Draw one does not go with Spit"),
        ("pace=wait&timer=60", "A timer does not go with pace “wait”"),
        ("layout=spit&timer=60&match=full", "single rounds only"),
        ("layout=spit&timer=60&to=2", "single rounds only"),
        ("layout=spit&match=full&to=30", "A total is for a match"),
        ("stuck=end", "Four stacks only."),
        ("match=full", "A full game is for Spit only."),
        ("layout=four-stacks&match=points", "Four stacks does not score a point per card"),
    ],
)
def test_a_bad_set_up_gets_400_and_its_cause(client, query, cause):
    response = client.get(f"/practice/?{query}")
    assert response.status_code == 400 and cause in text_of(response)
    with pytest.raises(SetupError, match=cause):
        read(query)


def test_the_page_starts_at_the_defaults(client):
    defaults = {"pace": "adaptive", "layout": "classic", "match": "single"}
    assert sent_by(client.get("/practice/setup/")) == defaults


def test_the_page_sends_back_the_set_up_that_it_was_opened_with(client):
    assert read_setup(sent_by(client.get(f"/practice/setup/?{EVERYTHING.query}"))) == EVERYTHING


def test_the_usual_total_is_left_out_of_the_box_for_another(client):
    assert "to" not in sent_by(client.get("/practice/setup/?match=points&to=25"))
    assert sent_by(client.get("/practice/setup/?match=wins&to=25"))["to"] == "25"


def test_a_refused_set_up_is_shown_however_it_was_typed(client):
    typed = "Layout=Four Stacks&pace=fast&JOKERS=yes&doubles=no&One_Tap=1&stuck=END&timer=5 s"
    assert sent_by(client.get(f"/practice/?{typed}")) == {
        "pace": "adaptive",
        "layout": "four-stacks",
        "match": "single",
        "jokers": "on",
        "stuck": "end",
        "timer": "5",
        "one-tap": "on",
    }
