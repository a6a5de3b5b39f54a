"""Who runs the site: from the environment to /privacy/."""

import pytest
from bs4 import BeautifulSoup
from django.core.exceptions import ImproperlyConfigured

from speedsite import environment

pytestmark = pytest.mark.django_db


@pytest.fixture
def privacy_with(client, settings, monkeypatch):
    def page(operator="", contact=""):
        monkeypatch.setenv("SPEEDSITE_OPERATOR", operator)
        monkeypatch.setenv("SPEEDSITE_CONTACT", contact)
        settings.OPERATOR, settings.CONTACT = environment.operator(), environment.contact()
        return BeautifulSoup(client.get("/privacy/").content, "html.parser").main

    return page


def test_with_neither_setting_the_page_names_nobody_and_promises_no_contact(privacy_with):
    text = privacy_with(" ", " ").text
    assert "Who runs" not in text and "run by" not in text and "To ask" not in text


def test_the_operators_name_stays_text(privacy_with):
    text = privacy_with(" École  <b>A & B</b>\n").text
    assert "This site is run by École <b>A & B</b>." in text and "To ask" not in text


@pytest.mark.parametrize(
    ("given", "shown", "href"),
    [
        (" office@example.org ", "office@example.org", "mailto:office@example.org"),
        ("mailto:office@example.org", "office@example.org", "mailto:office@example.org"),
        ("a?b@example.org", "a?b@example.org", "mailto:a%3Fb@example.org"),
        ("https://example.org/Ask", "https://example.org/Ask", "https://example.org/Ask"),
    ],
)
def test_the_contact_is_a_link(privacy_with, given, shown, href):
    page = privacy_with(contact=given)
    assert page.find("a", string=shown)["href"] == href and "run by" not in page.text


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("operator", "x" * 201),
        ("operator", "\udcc9cole"),
        ("contact", "example.org"),
        ("contact", "a@example.org, b@example.org"),
        ("contact", "javascript:alert(1)"),
        ("contact", "https://example.org/\udcc9"),
    ],
)
def test_a_bad_value_names_its_setting(privacy_with, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"SPEEDSITE_{name.upper()}"):
        privacy_with(**{name: value})
