import re

import pytest

pytestmark = pytest.mark.django_db


def spoken(response):
    language = re.search(r'<html lang="(\w+)', response.text)[1]
    assert response["Content-Language"].startswith(language)
    return language


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("pl,uk;q=0.7,en;q=0.3", "uk"),
        ("en;q=0.2,DE-at", "de"),
        ("fr;q=0", "en"),
        ("ja", "en"),
        (";;;q=x", "en"),
    ],
)
def test_the_browsers_language_is_the_default(client, header, language):
    response = client.get("/rules/", headers={"accept-language": header})
    assert spoken(response) == language
    assert {"Accept-Language", "Cookie"} <= set(response["Vary"].split(", "))


@pytest.mark.parametrize("typed", ["es", "ES", "es-MX", "es_419", " es.", "es/", "\u200fes"])
def test_an_address_names_a_language_as_people_type_it(client, typed):
    assert spoken(client.get("/rules/", {"lang": typed})) == "es"
    assert spoken(client.get("/learn/")) == "es"


@pytest.mark.parametrize("typed", ["", "xx", "estonian", "\0", "../.."])
def test_an_unknown_language_is_ignored(client, typed):
    response = client.get("/rules/", {"lang": typed}, headers={"accept-language": "fr"})
    assert (response.status_code, spoken(response)) == (200, "fr")


def test_only_arabic_runs_right_to_left(client):
    assert '<html lang="ar" dir="rtl">' in client.get("/?lang=ar").text
    assert '<html lang="en-gb" dir="ltr">' in client.get("/?lang=en").text


@pytest.mark.parametrize(
    "address", ["/rules", "/teach/worksheet/", "/embed/puzzles/daily/", "/nowhere/", "/embed/no/"]
)
def test_redirects_and_error_pages_keep_the_language(client, address):
    assert spoken(client.get(address, {"lang": "de"}, follow=True)) == "de"


def test_an_embed_neither_reads_nor_sets_the_devices_language(client):
    client.get("/?lang=fr")
    assert spoken(client.get("/embed/learn/")) == "en"
    assert not client.get("/embed/learn/?lang=es").cookies
