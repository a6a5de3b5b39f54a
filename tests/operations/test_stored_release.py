"""A database made by each release must open whole in this one. Never remake these files.

`release-0.1-rich.json` holds what that release's own pages showed, read by `words` and `board_of`.
"""

import json
import re
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import date
from itertools import count

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from puzzles.models import Daily
from speedsite.attempts.contract.activity import load
from speedsite.attempts.migrations._release_0_1 import move
from speedsite.attempts.migrations._release_0_1.rows import Writer
from speedsite.attempts.models import Attempt, Participant, Standing
from speedsite.attempts.seats.standings import recompute_standing
from speedsite.board.replay import frames_of
from tests.support.player import Player
from tests.support.puzzles import solve
from tests.support.remote import remote
from tests.support.rounds import play_out
from tests.support.server import Server
from tests.support.stored import DATA, StoredDatabase
from tutorial.classroom.models import Classroom, Link
from tutorial.games.models import Match

STORED = StoredDatabase("release-0.1-rich")
RICH = json.loads((DATA / "release-0.1-rich.json").read_text())
PAGES = [(who, url) for who, pages in RICH["pages"].items() for url in pages]

# One-answer steps, whose cards now follow the order of the course. Their stars and replays stay.
DEALT_OTHERWISE_NOW = {
    *(f"up-or-down/{step}" for step in ("one-up", "one-down", "any-suit", "no-twins", "find-all")),
    *("the-cards/order", "try-out/fit"),
}

# Where today's pages differ on purpose.
SHOWN_OTHERWISE_NOW = {
    # The same cells. Their dates are only in their labels, and they say how the work went.
    ("teacher", "/teach/link/CPWWGDPM/"): {
        ".grid tbody tr": [
            "1. Calm Duck ✓ ✓ ✓ ✓ ✓" + " done, clean, 5 Mar" * 5,
            "2. Cheery Koala 1/3 … – – … started, 1/3, 6 Mar started, 6 Mar "
            "not started not started started, 6 Mar",
            "3. Clever Penguin – – (✓) … – not started not started done, helped, 7 Mar "
            "started, 7 Mar not started",
            "4. Daring Bear – – – – –" + " not started" * 5,
        ]
    },
    # Every lesson has the stars that it had, in the new order and between the new races.
    ("ada", "/progress/"): {
        ".ledger li": [
            *(
                f"{lesson} of 3 stars"
                for lesson in (
                    *("Ready, set, go! 0", "One up, one down 2", "Number race 0", "The cards 2"),
                    *("The ace 3", "Royal race 0", "Back to five 1", "No turns 2", "Stuck! 1"),
                    *("Flip race 0", "Winning 3", "Chains and tips 2", "Big race 0"),
                    *("Your first game 1", "Show what you know 2", "The deal 3"),
                )
            ),
            "Spit Steps done 2 of 6",
        ]
    },
    # A review names the rival, who at pace 6 is Skipper.
    ("eve", "/practice/review/1959b9ef-58d0-4674-b34d-e73d60c290d0/"): {
        "h1": ["Skipper won this round"]
    },
    # A shared result owns up to a restart.
    ("ben", "/puzzles/daily/2026-03-04/"): {
        "#result": [
            "Speed puzzles for 4 March 2026 Easy 🟨🟨🟨🟨 4/4 with retries "
            "http://testserver/puzzles/daily/2026-03-04/ Your result"
        ]
    },
    # The same six misses, by their dailies' names.
    ("ben", "/puzzles/misses/"): {
        ".tile .words > b": [
            f"{level} daily, {day} Mar 2026"
            for day, levels in ((7, "Hard Easy"), (5, "Medium"), (4, "Easy"), (2, "Medium Easy"))
            for level in levels.split()
        ]
    },
    # One puzzle with the last four themes was solved in two tabs at once. It was two clean
    # tries, and is now one retried.
    ("cy", "/progress/"): {
        "tbody tr": [
            *("Round the ace 4/4", "Block the robot 1/1"),
            *("The tempting dead end 7/9 Strong", "Both piles 4/7"),
            *("Turning back 2/4", "The right order 2/4"),
        ],
        # Rungs 3 and 4 became ratings.
        "section:has(.plot) .plot": ["1200 900 3 Mar 3 Mar Your puzzle rating: from 1000 to 1150"],
    },
    # Dailies solved from My misses count: the 6th's a day late, and the 8th's on its day.
    ("dee", "/puzzles/archive/2026-03/"): {
        ".calendar .on-day": ["8 Solved on the day"],
        ".calendar .later": ["6 Solved later"],
    },
    ("dee", "/puzzles/daily/2026-03-08/"): {
        "main .tag": ["1 day in a row"],
        ".tile": [
            "Easy Both piles 3 of 3 stars Solved",
            "Medium Turning back",
            "Hard The right order",
        ],
    },
}


def test_release_0_1_migrates_and_opens_whole(tmp_path):
    known = json.loads((DATA / "release-0.1.json").read_text())
    server = Server(tmp_path)
    shutil.copy(DATA / "release-0.1.sqlite3", server.database)
    with closing(sqlite3.connect(server.database)) as database, database:
        # However old the file grows, it must not expire in mid-test.
        for table in ("learners_learner", "classroom_classroom"):
            database.execute(f"UPDATE {table} SET last_used = datetime()")

    with server:
        teacher, pupil = remote(None, server), remote(None, server)
        teacher.client.cookies["teacher"] = known["teacher"]
        pupil.client.cookies["learner"] = known["learner"]

        teacher.open(f"/teach/link/{known['link']}/")
        cells = teacher.page.select(".grid td a")
        assert [cell["aria-label"].split(",")[0] for cell in cells] == ["started", "done", "done"]
        assert "1 pupil missed a longer chain" in teacher.text
        assert all(len(teacher.open(cell["href"]).page.select("template")) > 1 for cell in cells)

        assert "2 of 3 done" in pupil.open(f"/c/{known['link']}/").text and "Have fun" in pupil.text
        review = pupil.open("/progress/").page.select_one('[href*="review"]')["href"]
        assert "Longest chain" in pupil.open(review).text
        assert pupil.open("/learn/the-deal/").count("draw") == 20
        pupil.open("/practice/?layout=spit&pace=3&match=full&jokers=on").do("resume")
        assert pupil.cards("hand") == known["spit_stock"]
        daily = "/puzzles/daily/2026-12-31/easy/"
        assert pupil.open(daily).state == "over"
        assert remote(daily, server).cards("hand") == known["daily_hand"]


class KilledError(Exception):
    pass


def upgrade_despite_kills():
    """Stop it once in mid-copy, and once just before each migration is recorded."""
    kills, batches = set(), count(1)
    record, flush = MigrationRecorder.record_applied, Writer.flush

    def kill_once(moment):
        if moment not in kills:
            kills.add(moment)
            raise KilledError

    def record_or_die(recorder, app, name):
        kill_once((app, name))
        record(recorder, app, name)

    def flush_or_die(writer):
        flush(writer)
        if next(batches) == 3:
            kill_once("mid-copy")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(move, "BATCH", 10)
        patch.setattr(MigrationRecorder, "record_applied", record_or_die)
        patch.setattr(Writer, "flush", flush_or_die)
        while True:
            with suppress(KilledError):
                call_command("migrate", verbosity=0)
                return kills


@pytest.fixture(scope="module")
def kills(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        STORED.restore()
        moments = upgrade_despite_kills()
    yield moments
    with django_db_blocker.unblock():
        call_command("flush", verbosity=0, interactive=False)


@pytest.fixture
def upgraded(kills, db, set_time):
    set_time(RICH["now"])


def visit(who, url):
    player = Player()
    player.client.cookies.load(RICH["cookies"][who])
    return player.open(url)


def come_back_to(board):
    return visit(RICH["boards"][board]["who"], RICH["boards"][board]["url"])


def read(player, selector):
    return [words(one) for one in player.page.select(selector)]


def score_of(player):
    return [int(one.text) for one in player.board.select(".score b")]


def words(element):
    """Its text, and the labels that stand for pictures such as stars."""
    labels = [one.get("aria-label", "") for one in (element, *element.find_all())]
    values = [f"{one['value']} of {one['max']}" for one in element.select("progress")]
    return " ".join(" ".join([element.get_text(" "), *labels, *values]).split())


def board_of(player):
    zones = {zone: player.cards(zone) for zone in ("hand", "centre")}
    return {"state": player.state, "result": player.result, "score": score_of(player), **zones}


def test_a_killed_upgrade_runs_again_and_leaves_nothing_old(upgraded, kills):
    assert {"mid-copy", ("attempts", "0002_seats"), ("attempts", "0003_move_attempts")} <= kills
    tables = set(connection.introspection.table_names()) - {"django_migrations"}
    assert tables == {model._meta.db_table for model in apps.get_models()}


def test_a_typed_title_is_kept_and_a_suggested_name_is_no_longer_english(upgraded):
    assert Link.objects.get().title == "Monday"
    assert [(one.name, str(one)) for one in Classroom.objects.all()] == [("", "My class")]


def test_every_attempt_keeps_its_learner_link_result_and_stars_in_order(upgraded):
    before = STORED.rows(
        "SELECT id, learner_id, assignment, result, stars, hints, slips FROM attempts_attempt "
        "ORDER BY learner_id, started_at"
    )
    seats = sorted(Participant.objects.order_by("id"), key=lambda seat: str(seat.learner_id or ""))
    assert before == [
        (
            *(seat.attempt_id.hex, seat.learner_id and seat.learner_id.hex, seat.link_code),
            *(seat.result, seat.stars, seat.hints, seat.mistake_names),
        )
        for seat in seats
    ]


def test_every_log_replays_to_its_table_and_every_key_and_state_loads(upgraded):
    kinds_of_event = set()
    for attempt in Attempt.objects.all():
        changes, activity = list(attempt.history()), load(attempt.key)
        assert (changes[-1].after if changes else attempt.start) == attempt.table
        assert activity.key == attempt.key
        assert (activity.version != attempt.version) == (attempt.subject in DEALT_OTHERWISE_NOW)
        assert frames_of(activity, attempt.participants.first())
        assert attempt.state.items() <= activity.state_of(attempt).dump().items()
        kinds_of_event |= {line.split("\t")[1] for line in attempt.log.splitlines()}
    assert kinds_of_event == {
        *("move", "relaid", "refused", "race", "nothing", "hint", "took"),
        *("chose", "tapped", "ticked", "dead-end"),
    }


def test_standings_are_what_the_site_would_decide(upgraded):
    def standings():
        rows = Standing.objects.order_by("learner", "link_code", "kind", "subject")
        return [row | {"id": None} for row in rows.values()]

    migrated = standings()
    Standing.objects.all().delete()
    for seat in Participant.objects.exclude(learner=None):
        recompute_standing(seat.learner_id, seat.topic)
    assert migrated and migrated == standings()


def with_number_and_yellow(shared):
    """A shared result now has the day's number, and yellow squares for a helped solve."""
    shared = re.sub(r"for (\d) March", lambda day: f"#{59 + int(day[1])}, {day[1]} March", shared)
    return re.sub(r"🟩(?=🟩* \S+ with hints)", "🟨", shared)


def in_plain_words(texts):
    """Robots go by their names now, and a review leaves out what never happened."""
    robots = "Dozy Sprout Muffin Bubbles Jingle Skipper Pounce Fizz Comet Volt"
    return [
        re.sub(r"Pace (\d+)", lambda pace: robots.split()[int(pace[1]) - 1], text).replace(
            "Races lost", "Beaten to a pile"
        )
        for text in texts
        if text not in ("Races lost 0", "Wrong tries 0")
    ]


def with_format(tile, day):
    """A tile names a format now. All that the release stored were chains."""
    level, stars = re.fullmatch(r"(\w+) \D+?( \d.*)?", tile).groups("")
    week = (
        "Longest chain",
        "Play them all",
        "Block the robot",
        "Joker",
        "Four stacks",
        "The missing card",
        "The race",
    )
    is_stored = Daily.objects.filter(date=day, level=level.lower()).exists()
    return f"{level} {week[0 if is_stored else date.fromisoformat(day).weekday()]}{stars}"


def test_first_tries_from_before_are_in_each_dailys_tally(upgraded):
    # From the release's own pages: on the 8th one learner solved Easy and another fell short.
    easy = Daily.objects.get(date="2026-03-08", level="easy")
    assert (easy.tried, easy.solved_first) == (2, 1)


@pytest.mark.parametrize(("who", "url"), PAGES)
def test_a_page_shows_what_it_did(upgraded, who, url):
    expected = RICH["pages"][who][url] | SHOWN_OTHERWISE_NOW.get((who, url), {})
    # The archive's star is also for a puzzle solved a day early, and is named for that.
    expected = json.loads(json.dumps(expected).replace("Solved on the day", "Solved in time"))
    expected = {selector: in_plain_words(texts) for selector, texts in expected.items()}
    # The level shows in training alone, and a day's streak on its result card alone.
    expected.pop("section.panel .soft", None)
    if expected.get("#result") and "main .tag" in expected:
        expected["#streak"] = [tag.split()[0] for tag in expected.pop("main .tag")] or ["0"]
    if "#result" in expected:
        expected["#result"] = list(map(with_number_and_yellow, expected["#result"]))
    if url.startswith("/puzzles/daily/"):
        expected[".tile"] = [with_format(tile, url.split("/")[3]) for tile in expected[".tile"]]
    player = visit(who, url)
    assert {selector: read(player, selector) for selector in expected} == expected


@pytest.mark.parametrize("board", RICH["boards"])
def test_a_board_is_as_it_was_left(upgraded, board):
    player = come_back_to(board)
    shown = board_of(player) | {"prompt": player.prompt, "notice": player.notice}
    # The robot had one name at every pace.
    shown["notice"] = re.sub(r"^\w+ takes about", "North takes about", shown["notice"])
    if player.state == "paused":
        # A paused table lies face down.
        shown |= board_of(player.do("resume")) | {"state": "paused"}
    expected = RICH["boards"][board]["shown"]
    assert {name: shown[name] for name in expected} == expected


def test_the_teacher_can_watch_all_the_work(upgraded):
    teacher = visit("teacher", f"/teach/link/{RICH['link']}/")
    replays = teacher.page.select('.grid td a, .mistakes [href*="/mistake/"]')
    assert len(replays) == 10 + 3
    assert all(len(teacher.open(one["href"]).page.select("template")) > 1 for one in replays)


def test_every_old_answer_can_be_put_into_words(upgraded):
    for attempt in Attempt.objects.all():
        for change in attempt.history():
            if getattr(change.event, "mistake", None):
                assert load(attempt.key).remark(attempt, change).text


def test_a_half_dealt_step_carries_on(upgraded):
    ada = come_back_to("half-dealt step")
    for place in ("north-draw-0", "side-0", "side-1", "centre-0", "centre-1", "hand-0"):
        ada.post(choice=place)
    assert (ada.result, ada.count("draw")) == ("won", 15)


def test_a_streak_carries_on_and_a_rung_becomes_a_rating(upgraded, set_time):
    assert solve(come_back_to("open daily").do("undo")).result == "won"
    set_time("2026-03-09 12:00")
    solve(visit("ben", "/puzzles/daily/2026-03-09/easy/"))
    assert "6 days in a row" in visit("ben", "/puzzles/").text

    def rating():
        return int(visit("cy", "/progress/").page.select_one("[data-rating]")["data-rating"])

    # The ladder stood at the foot of rung 4. The puzzle in mid-try was offered with no rating.
    assert rating() == 700 + 3 * 150
    cy = solve(come_back_to("open training"))
    assert rating() == 1150
    assert abs(cy.follow("next").activity.source.stake.difficulty - 1150) < 250
    solve(cy)
    assert rating() > 1150


@pytest.mark.parametrize("board", ["timed round", "link's round", "match in mid-round"])
def test_an_open_round_is_played_to_its_end(upgraded, board):
    player = play_out(come_back_to(board).do("resume"))
    assert "Longest chain" in player.follow("review").text


@pytest.mark.parametrize(
    ("board", "final_score"),
    [
        ("match between rounds", [3, 1]),
        ("match played in two tabs", [3, 0]),
        ("match just reset", [3, 0]),
        ("embedded match", [3, 0]),
        ("link's match", [2, 0]),
    ],
)
def test_a_match_is_played_to_its_end(upgraded, board, final_score):
    player, matches = come_back_to(board), Match.objects.count()
    if player.state == "paused":
        player.do("resume")
    while score_of(play_out(player, think_ms=50))[0] < final_score[0]:
        player.follow("next")
    assert score_of(player) == final_score and player.prompt == "You won the match!"
    match = Match.objects.get(latest_round=player.attempt)
    assert (match.winning_seat, match.score, Match.objects.count()) == (0, final_score, matches)


def test_matches_keep_their_rounds_and_results(upgraded):
    matches = Match.objects.filter(
        latest_round__participants__learner=RICH["cookies"]["eve"]["learner"]
    )
    ended = matches.exclude(finished_at=None).order_by("finished_at")
    assert [(one.score, one.winning_seat, one.rounds.count()) for one in ended] == [
        ([2, 1], 0, 3),
        ([0, 11], 1, 1),
        ([1, 0], None, 1),
        ([0, 52], 0, 4),
        ([0, 1], None, 1),
    ]


def test_a_full_game_of_spit_carries_on_with_the_same_packs(upgraded):
    eve = come_back_to("Spit between rounds")
    ((packs,),) = STORED.rows(
        "SELECT json_extract(memo, '$.packs') FROM attempts_attempt "
        "WHERE activity LIKE '%pace=5&match=full' ORDER BY started_at DESC LIMIT 1"
    )
    dealt = [sorted(sum(one.slots, one.draw)) for one in eve.do("start").attempt.start.players]
    assert dealt == [sorted(pack.split()) for pack in json.loads(packs)]

    eve = come_back_to("Spit with a pile to take")
    owned = len(eve.attempt.table.centre[0]) + eve.count("draw")
    eve.post(choice=0)
    assert score_of(eve.follow("next")) == [owned, 52 - owned] and "Round 2" in eve.prompt
