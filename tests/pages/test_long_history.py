import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.history import veteran

pytestmark = pytest.mark.long
PAGES = [
    "/", "/learn/", "/learn/finish/", "/progress/", "/puzzles/", "/puzzles/daily/",
    "/puzzles/archive/", "/puzzles/training/", "/puzzles/misses/", "/practice/",
    "/puzzles/daily/2026-12-30/", "/puzzles/sprint/", "/drill/",
]  # fmt: skip


def rows_read(player, address):
    player.open(address)
    with CaptureQueriesContext(connection) as made:
        player.open(address)
    with connection.cursor() as cursor:
        counts = []
        for query in made.captured_queries:
            cursor.execute(query["sql"])
            counts.append(len(cursor.fetchall()))
    return sum(counts)


@pytest.mark.django_db
def test_no_page_reads_more_for_a_longer_history():
    shorter, longer = veteran(40, 120, 70), veteran(120, 360, 210)
    assert "120 days in a row" in longer.open("/").text
    for address in PAGES:
        # The slack is for puzzles that differ in how many themes they have.
        assert rows_read(longer, address) <= rows_read(shorter, address) + 2, address
