"""Requests as other sites, proxies and old programs really send them, to a real server."""

from http.client import HTTPResponse

import pytest

from tests.support.forms import fill
from tests.support.languages import said_in
from tests.support.remote import begin_request, remote
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), "--workers", "1") as running:
        yield running


def ask(server, line, headers=""):
    with begin_request(server, line, headers) as connection:
        answer = HTTPResponse(connection)
        answer.begin()
        answer.text = answer.read().decode()
    return answer


@pytest.mark.parametrize("other", ["city=Köln", "місто=Київ", 'prefs={"a": "ü"}', "=", "flag"])
@pytest.mark.parametrize("layout", ["{other}; {own}", "{own}; {other}", "{other}\r\nCookie: {own}"])
def test_another_sites_cookie_signs_nobody_out(server, other, layout):
    teacher = remote("/learn/the-cards/", server).play("8H", 0)
    page = fill(teacher, "/teach/new/?add=/learn/aces/", "Make the link", title="A").send().url
    held = {name: teacher.client.cookies[name].value for name in ("learner", "keyring")}
    own = "; ".join(f"{name}={value}" for name, value in held.items())
    cookie = f"Cookie: {layout.format(other=other, own=own)}\r\n"
    answer = ask(server, f"GET {page}", cookie)
    sent_back = dict(one.split(";")[0].split("=") for one in answer.msg.get_all("Set-Cookie"))
    assert answer.status == 200 and held.items() <= sent_back.items()
    assert "Continue: The cards" in ask(server, "GET /", cookie).text


@pytest.mark.parametrize(
    "name",
    ["Referer", "Origin", "Accept-Language", "Accept-Encoding", "Page-Language", "Content-Type"],
)
@pytest.mark.parametrize("line", ["GET /embed/learn/aces/", "POST /play/", "POST /languages/"])
def test_no_header_that_is_not_ascii_is_a_fault(server, name, line):
    assert ask(server, line, f"{name}: http://köln.test/é\r\n").status in (200, 403)


def test_a_request_in_absolute_form_is_served(server):
    answer = ask(server, "GET http://speed.test/share/learn/aces/?lang=en")
    assert answer.status == 200 and 'value="http://speed.test/learn/aces/"' in answer.text


def test_the_front_refuses_in_the_browsers_language(server):
    answer = ask(server, "POST /play/", "Content-Length: 9999999\r\nAccept-Language: de-CH\r\n")
    too_big = said_in("de", "That request is too big for this site.")
    assert (answer.status, answer.text) == (400, too_big)
