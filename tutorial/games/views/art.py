"""The robots' drawings, cut down to the one at the table, so that a game loads no others."""

from functools import cache
from xml.etree import ElementTree

from django.conf import settings
from django.http import Http404, HttpResponse
from django.views.decorators.cache import cache_control

from speedsite.learners.visitor import Request
from speedsite.web.guards.access import page
from tutorial.games.robot.rivals import NORTH_ITSELF, RIVALS

_SHEET = settings.ASSETS / "static/games/art/robots.svg"
_DRAWINGS = {rival.drawing for rival in (NORTH_ITSELF, *RIVALS.values())}

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")


@page(picked="always")
@cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)
def robot(request: Request, release: str, drawing: str) -> HttpResponse:
    if drawing not in _DRAWINGS:
        raise Http404
    return HttpResponse(_sheet_with_only(drawing), content_type="image/svg+xml")


@cache
def _sheet_with_only(drawing: str) -> str:
    sheet = ElementTree.parse(_SHEET).getroot()
    (parts,) = sheet
    parts[:] = [part for part in parts if part.get("id") not in _DRAWINGS - {drawing}]
    return " ".join(ElementTree.tostring(sheet, encoding="unicode").split())
