from collections.abc import Callable

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from speedsite.board.render import board_page
from speedsite.learners.visitor import Request
from speedsite.web.guards.access import page
from tutorial.games.pairs import tables
from tutorial.games.robot.moods import Look
from tutorial.games.robot.rivals import NORTH_ITSELF, trophies
from tutorial.games.round.activity import Round
from tutorial.games.setup.forms import SetupError, SetupForm, read_opponent, read_setup
from tutorial.games.setup.options import Opponent, Setup
from tutorial.games.setup.pace import Pace


@page(public="always")
def practice(request: Request) -> HttpResponse:
    def play(setup: Setup) -> HttpResponse:
        return board_page(request, Round(setup), "games/round.html")

    return with_setup(request, Opponent.NORTH, play)


def with_setup(
    request: Request, opponent: Opponent, answer: Callable[[Setup], HttpResponse]
) -> HttpResponse:
    """The set-up page instead, if the address describes no game."""
    try:
        chosen = read_setup(request.GET.dict(), opponent)
    except SetupError as error:
        return setup_page(request, SetupForm(request.GET.dict(), opponent), str(error))
    return answer(chosen)


def setup(request: Request) -> HttpResponse:
    typed = request.GET.dict()
    return setup_page(request, SetupForm(typed, read_opponent(typed)))


@page(public="always")
def opponents(request: Request) -> HttpResponse:
    context = {"title": _("Who will you play?")}
    open_tables = tables.lately_used_by(request.visitor.owner)
    return render(request, "games/opponents.html", context | {"open_tables": open_tables})


def setup_page(request: Request, form: SetupForm, fault: str = "") -> HttpResponse:
    context: dict[str, object] = {"title": _("Choose your game"), "form": form, "fault": fault}
    if form.opponent is Opponent.NORTH:
        radios = {radio.data["value"]: radio for radio in form["pace"]}
        context |= {
            "north": NORTH_ITSELF,
            "norths": [(radios[Pace.ADAPTIVE], Look.CALM), (radios[Pace.WAIT], Look.WINKING)],
            "rivals": [(radios[one.pace], one) for one in trophies(request.visitor.owner)],
        }
    return render(request, "games/setup.html", context, status=400 if fault else 200)
