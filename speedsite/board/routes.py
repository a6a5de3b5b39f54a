"""How a higher layer tells the board which way its visitor is being led."""

from django.http import HttpRequest

from speedsite.attempts.viewer import Route, Viewer
from speedsite.rules.table import Seat


def follow(request: HttpRequest, route: Route) -> None:
    vars(request)["route"] = route


def route_of(request: HttpRequest) -> Route:
    route: Route = vars(request).get("route", Route())
    return route


def viewer_of(request: HttpRequest, seat: Seat) -> Viewer:
    return Viewer(seat, route_of(request))
