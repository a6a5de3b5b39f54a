"""The buttons for Google Classroom and Teams, read as each service reads them. None is fetched."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.player import Player
from tests.support.school import PUZZLE, Teacher

SITE = "https://speed.example"
SERVICES = {
    "Google Classroom": ("classroom.google.com", "url", "title"),
    "Teams": ("teams.microsoft.com", "href", "msgText"),
}
pytestmark = pytest.mark.parametrize("service", SERVICES)


@pytest.fixture(autouse=True)
def _on_a_public_host(settings):
    settings.PUBLIC_URL = SITE


def received_by(service, page):
    """The address and the words that the service would put in a post."""
    host, *names = SERVICES[service]
    button = page.find("a", string=service)
    sent = urlsplit(button["href"])
    assert (sent.scheme, sent.netloc, sent.path, sent.fragment) == ("https", host, "/share", "")
    # A teacher's own page is nothing for the service to hear of.
    assert "noreferrer" in button["rel"]
    fields = parse_qs(sent.query, strict_parsing=True)
    assert sorted(fields) == sorted(names)
    return [value for name in names for value in fields[name]]


@pytest.mark.parametrize("title", ["3+4 & 5% #1 ?url=x", "Середа 🃏 الصف"])
def test_a_lesson_link_arrives_as_the_pupils_address_with_its_title(db, service, title):
    teacher = Teacher(title=title)
    page = teacher.open(teacher.link_page).page
    assert received_by(service, page) == [f"{SITE}/c/{teacher.link.code}/", title]


def test_a_puzzle_arrives_with_all_of_its_query(db, service):
    address, _title = received_by(service, Player(f"/share{PUZZLE}").page)
    assert address == SITE + PUZZLE
