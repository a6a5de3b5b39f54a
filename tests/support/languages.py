"""Choosing a language, and telling which one a page is in, without reading its words."""

import re

from django.utils import translation


def spoken(response):
    language = re.search(r'<html lang="(\w+)', response.text)[1]
    assert response["Content-Language"].startswith(language)
    return language


def said_in(language, message):
    with translation.override(language):
        return translation.gettext(message)


def pick(player, language):
    """Press the picker's button on the page that the player has open."""
    form = player.page.select_one("form#language")
    fields = {one["name"]: one["value"] for one in form.select("input")} | {"lang": language}
    return player.open(player.client.post(form["action"], fields).url)
