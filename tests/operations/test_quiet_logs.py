import logging
import sqlite3
from contextlib import closing

import pytest

from speedsite.learners.codes import ALPHABET
from speedsite.web.server.logs import DiscreetFormatter
from tests.support.remote import RemoteClient
from tests.support.server import Server, run_command


def test_a_fault_on_a_personal_page_logs_the_route_and_not_the_code(tmp_path, capfd):
    with Server(tmp_path, "--workers", "1") as server:
        with closing(sqlite3.connect(server.database)) as database:
            database.execute("ALTER TABLE learners_learner RENAME TO broken")
        assert RemoteClient(server).get("/me/cdf%20ghj%20kmn%20prt%20wxy/").status_code == 503
    log = capfd.readouterr().err
    assert "503 on GET /me/<" in log and "no such table" in log
    assert "ghj" not in log.lower()


@pytest.mark.parametrize(
    "secret",
    [
        ALPHABET,
        "CDF-GHJ-KMN-347-WXY",
        "cdfg3467",
        "0a1b2c3d4e5f60718293a4b5c6d7e8f9",
        "0a1b2c3d-4e5f-6071-8293-a4b5c6d7e8f9",
    ],
)
def test_a_code_that_an_error_quotes_is_blanked(secret):
    error = ValueError(f"Key (code)=({secret}) already exists since 2026-03-04")
    record = logging.makeLogRecord({"msg": "Oh dear", "exc_info": (ValueError, error, None)})
    assert DiscreetFormatter().format(record) == (
        "Oh dear\nValueError: Key (code)=([hidden]) already exists since 2026-03-04"
    )


def test_only_its_owner_can_read_a_dump_even_over_an_older_one(tmp_path):
    new, older = tmp_path / "new.json", tmp_path / "older.json"
    older.touch()
    older.chmod(0o644)
    run_command(tmp_path, "migrate")
    for dump in (new, older):
        assert run_command(tmp_path, "dumpdata", "-o", dump).returncode == 0
        assert dump.read_text().startswith("[") and dump.stat().st_mode & 0o777 == 0o600
