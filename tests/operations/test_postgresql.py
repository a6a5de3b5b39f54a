"""A real server on the PostgreSQL that `make test-postgres` starts."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from tests.support.remote import RemoteClient, remote
from tests.support.server import Server, free_port, run_command, url_of_test_database

pytestmark = pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL")
THE_SITES = "FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'site'"
STEP = "/learn/the-cards/"


@pytest.fixture
def server(tmp_path, transactional_db):
    url = f"{url_of_test_database()}?application_name=site"
    with Server(tmp_path, "--workers", "1", DATABASE_URL=url) as running:
        yield running


def ask(sql):
    with connection.cursor() as cursor:
        cursor.execute(sql)
        return cursor.fetchall()


def rush(server):
    with ThreadPoolExecutor(20) as pool:
        results = pool.map(lambda _: remote(STEP, server).play("8H", 0).result, range(40))
        assert set(results) == {"won"}


def test_a_busy_worker_holds_at_most_five_connections(server):
    rush(server)
    assert 1 <= ask(f"SELECT count(*) {THE_SITES}")[0][0] <= 5


def test_the_first_page_after_every_connection_was_cut_is_served(server):
    rush(server)
    assert len(ask(f"SELECT pg_terminate_backend(pid, 5000) {THE_SITES}")) > 1
    assert [RemoteClient(server).get("/learn/").status_code for _ in range(8)] == [200] * 8


def test_a_locked_table_gives_a_retry_notice(server):
    player = remote(STEP, server)
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("LOCK TABLE attempts_attempt")
        assert player.post("once", card="8H", pile=0).status_code == 503
    assert player.play("8H", 0, action_id="once").result == "won"


def test_a_connection_leaves_out_the_parameter_that_pgbouncer_refuses(db):
    connection.ensure_connection()
    assert connection.connection.info.options == ""


def test_a_database_that_is_not_there_is_named_in_one_line(tmp_path):
    url = f"{url_of_test_database()}_missing"
    result = run_command(tmp_path, "serve", "--port", str(free_port()), DATABASE_URL=url)
    (line,) = result.stderr.splitlines()
    assert '_missing" does not exist' in line


def test_the_backup_refuses_the_sqlite_file_that_was_left_behind(server, tmp_path):
    assert run_command(server.data_dir, "migrate").returncode == 0
    result = run_command(server.data_dir, "backup", tmp_path / "copy")
    assert "last ran on PostgreSQL" in result.stderr and not (tmp_path / "copy").exists()
