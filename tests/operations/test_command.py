import re
import socket
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from tests.support.remote import RemoteClient, remote
from tests.support.server import Server, free_port, run_command

HTTPS = {"SPEEDSITE_URL": "https://speed.example.org"}


def one_line(result):
    assert result.returncode != 0
    (line,) = result.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("args", "variables", "cause"),
    [
        ([], {"SPEEDSITE_URL": "speed.example.org"}, "SPEEDSITE_URL"),
        ([], {"SPEEDSITE_URL": "https://example.org/speed"}, "no path"),
        ([], {"DATABASE_URL": "mysql://user:hunter2@localhost/x"}, "DATABASE_URL"),
        ([], {"DATABASE_URL": "nonsense"}, "DATABASE_URL"),
        ([], {"DATABASE_URL": "sqlite:////no/such/folder/x.sqlite3"}, "cannot use the database"),
        ([], {"SPEEDSITE_CONTACT": "ask at the office"}, "SPEEDSITE_CONTACT"),
        (["--workers", "0"], {}, "--workers"),
        (["--port", "70000"], {}, "--port"),
    ],
)
def test_a_bad_setting_gets_one_clear_line(tmp_path, args, variables, cause):
    line = one_line(run_command(tmp_path, "serve", "--port", str(free_port()), *args, **variables))
    assert cause in line and "hunter2" not in line


def test_a_port_in_use_gets_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as taken:
        port = str(taken.getsockname()[1])
        assert "already in use" in one_line(run_command(tmp_path, "serve", "--port", port))


def test_an_unwritable_data_directory_gets_one_clear_line(tmp_path):
    (tmp_path / "file").touch()
    assert "SPEEDSITE_DATA_DIR" in one_line(run_command(tmp_path / "file/data", "serve"))


def test_an_empty_key_file_gets_one_clear_line(tmp_path):
    (tmp_path / "secret-key").write_text("\n")
    assert "secret-key is empty" in one_line(run_command(tmp_path, "serve"))


def test_stats_in_the_wrong_folder_leaves_no_empty_database_to_be_backed_up(tmp_path):
    assert "there is no database" in one_line(run_command(tmp_path, "stats"))
    assert "there is no database" in one_line(run_command(tmp_path, "backup", tmp_path / "copy"))


def test_the_backup_refuses_a_database_that_the_site_has_left(tmp_path):
    run_command(tmp_path, "migrate")
    moved = {"DATABASE_URL": f"sqlite:///{tmp_path}/moved.sqlite3"}
    with Server(tmp_path, "--workers", "1", **moved):
        assert "out of date" in one_line(run_command(tmp_path, "backup", tmp_path / "copy"))
        assert run_command(tmp_path, "backup", tmp_path / "copy", **moved).returncode == 0


def test_odd_headers_are_no_fault_of_the_sites(tmp_path):
    with Server(tmp_path, "--workers", "1") as server:
        for host in ("a" * 3000, f"speed.test:{'8' * 3000}"):
            assert (
                RemoteClient(server, headers={"Host": host}).get("/share/learn/").status_code == 400
            )
        player = remote("/c/", server)
        for charset in ("charset=hex", "charset=utf-16", "charset=idna", "charset*=hex''%41"):
            for kind in ("application/x-www-form-urlencoded", "multipart/form-data; boundary=x"):
                odd = {"Content-Type": f"{kind}; {charset}"}
                assert player.client.post("/c/?a=b", {"code": "x"}, odd).status_code < 500


def test_behind_an_https_proxy_the_deploy_check_is_clean_and_forms_work(tmp_path):
    check = run_command(tmp_path, "check", "--deploy", "--fail-level", "WARNING", **HTTPS)
    assert "no issues" in check.stdout
    proxied = {"Host": "speed.example.org", "Origin": HTTPS["SPEEDSITE_URL"]}
    with Server(tmp_path, **HTTPS) as server:
        assert RemoteClient(server, headers=proxied).get("/").status_code == 301
        player = remote(
            "/learn/the-cards/", server, headers=proxied | {"X-Forwarded-Proto": "https"}
        )
        assert player.play("8H", 0).result == "won"
        hsts = player.client.get("/").headers["Strict-Transport-Security"]
        assert hsts == "max-age=31536000; includeSubDomains"
        form = {"title": "Monday", "audience": "new", "item": "/learn/aces/"}
        player.open(player.open("/teach/new/").client.post("/teach/new/", form).url)
        assert player.page.select_one("#address")["value"].startswith(
            "https://speed.example.org/c/"
        )
        assert all(cookie["secure"] for cookie in player.client.cookies.values())


def test_the_wheel_serves_the_site_outside_the_checkout(tmp_path):
    uv, site = Path(sys.executable).with_name("uv"), tmp_path / "site"
    subprocess.run([uv, "build", "--quiet", "--wheel", "--out-dir", tmp_path], check=True)
    install = [uv, "pip", "install", "--quiet", "--python", sys.executable, "--no-deps"]
    subprocess.run([*install, "--target", site, *tmp_path.glob("*.whl")], check=True)
    command = (site / "bin/speedsite",)
    with (site / "speedsite/templates/base.html").open("a") as template:
        template.write("<!-- from the wheel -->")
    with Server(tmp_path / "data", command=command, PYTHONPATH=str(site)) as server:
        assert server.banner.startswith(f"Speed is at http://127.0.0.1:{server.port}/")
        player = remote("/learn/the-cards/", server)
        assert "from the wheel" in player.html
        script = player.page.select_one('[type="module"]')["src"]
        assert re.search(r"\.[0-9a-f]{12}\.js$", script) and player.play("8H", 0).result == "won"
        request = urllib.request.Request(server.url + script, headers={"Accept-Encoding": "gzip"})
        with urllib.request.urlopen(request) as response:
            assert response.headers["Content-Encoding"] == "gzip"
            assert "immutable" in response.headers["Cache-Control"]
    assert (tmp_path / "data/secret-key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("workers", ["1", "3"])
def test_workers_that_cannot_start_say_why_once_and_promise_no_site(tmp_path, workers):
    # Python imports this as it starts, and so takes away a module that only workers need.
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['speedsite.wsgi'] = None")
    where = ["--port", str(free_port()), "--workers", workers]
    result = run_command(tmp_path, "serve", *where, PYTHONPATH=str(tmp_path))
    assert re.search("cannot start: ModuleNotFoundError.*speedsite.wsgi", one_line(result))
    assert result.stdout == ""
