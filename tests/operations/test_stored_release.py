"""A database made by each release must open whole in this one. Never remake these files."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.remote import remote
from tests.support.server import Server

DATA = Path(__file__).parents[1] / "data"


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
        cells = teacher.page.select(".grid a")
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
