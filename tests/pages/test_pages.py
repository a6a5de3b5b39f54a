import re
from pathlib import Path

import pytest
from jinja2 import Environment

from tests.support.player import Player, soup_of, text_of

pytestmark = pytest.mark.django_db


def test_all_of_classic_fits_in_120_words_above_the_try_out():
    page = Player("/rules/").page
    assert len(page.select_one("#in-short").get_text().split()) <= 120
    assert page.select_one("a.primary")["href"] == "/learn/try-out/"


def test_no_link_leads_nowhere_and_nothing_loads_from_elsewhere(client):
    waiting, seen = ["/"], {"/"}
    while waiting:
        address = waiting.pop()
        response = client.get(address, follow=True)
        assert response.status_code == 200, address
        assert "default-src 'self'" in response["Content-Security-Policy"]
        page = soup_of(response)
        loaded = [one.get("src") or one["href"] for one in page.select("[src], link, use")]
        assert all(re.match("/[a-z]|#", source) for source in loaded)
        assert not page.select("[style], style, script:not([src])")
        for link in (one["href"] for one in page.select('a[href^="/"]')):
            # One address of each shape is enough where there is no end of them.
            shape = re.sub(r"\?.*|\d{4}-[\d-]+|(?<=/embed/).*|(?<=/share/learn/).*", "", link)
            if shape not in seen:
                seen.add(shape)
                waiting.append(link)
    assert len(seen) > 60


def test_the_error_pages_help(client, monkeypatch):
    assert "Go to the home page" in text_of(client.get("/learn/no-such-lesson/"))
    monkeypatch.setattr("tutorial.pages.views.Progress", None)
    client.raise_request_exception = False
    response = client.get("/")
    assert response.status_code == 500 and "Your saved progress is safe" in text_of(response)


@pytest.mark.parametrize("path", sorted(Path("templates").rglob("*.html")), ids=str)
def test_a_templates_words_are_all_marked_for_translation(path):
    source = re.sub(r"{% trans .*?endtrans %}", "", path.read_text(), flags=re.S)
    not_words = (
        r"block (body_class|up)|macro (language_attributes|shared_in_query)\S*|set attributes"
    )
    source = re.sub(rf"{{% ({not_words}) .*", "", source)
    markup = "".join(text for _line, kind, text in Environment().lex(source) if kind == "data")
    bare = re.sub(r"<[^>]*>|&nbsp;", " ", markup) + " ".join(
        re.findall(r'(?:aria-label|alt)="([^"]*)', markup)
    )
    assert set(re.findall(r"[A-Za-z]{2,}", bare)) <= {"Google", "Classroom", "Teams"}
