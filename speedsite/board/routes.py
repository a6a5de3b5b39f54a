"""How a higher layer tells the board which way its visitor is being led."""

from django.http import HttpRequest

from speedsite.attempts.contract.viewer import Route, Viewer
from speedsite.attempts.models import Participant
from speedsite.languages.choice import named_language
from speedsite.web.http.framing import is_embedded

_NO_ROUTE = Route()


def set_route(request: HttpRequest, route: Route) -> None:
    vars(request)["route"] = route


def route_of(request: HttpRequest) -> Route:
    route: Route = vars(request).get("route", _NO_ROUTE)
    if "back" in request.GET:
        route = route._replace(back_to=request.GET["back"])
    return route._replace(language=named_language(request)) if is_embedded(request) else route


def viewer_of(request: HttpRequest, participant: Participant) -> Viewer:
    """Links from a page about an attempt lead back to it, by the route on which it was made."""
    route = route_of(request)
    if route.link_code != participant.link_code:
        route = route._replace(link_code=participant.link_code, guide="")
    return Viewer(participant.seat, route)
