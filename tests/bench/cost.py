"""A move's CPU time against a bare view's, on puzzles that a new process has never seen."""

import gzip
import os
import re
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import process_time
from urllib.parse import urlencode

import django
from django.http import HttpResponse
from django.test import RequestFactory, override_settings
from django.urls import path

from tests.bench.report import table
from tests.support.drills import choose

PUZZLES, DRILLS, TAPS = 40, 6, 40
BARE_MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
]
FORM = "application/x-www-form-urlencoded"
AS_THE_PAGE_SENDS = {"Origin": "http://testserver", "HX-Request": "true", "Page-Language": "en"}

urlpatterns = [path("", lambda request: HttpResponse("ok"))]


def call(handler, request):
    start = process_time()
    response = handler(request.environ, lambda status, headers: None)
    response.close()
    assert response.status_code == 200
    return response, (process_time() - start) * 1000


def play(chains, folder):
    """Runs in a process of its own, with the settings of a real site."""
    os.environ.update(SPEEDSITE_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="speedsite.settings")
    django.setup()
    from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
    from django.core.management import call_command

    call_command("migrate", verbosity=0)
    call_command("collectstatic", verbosity=0, interactive=False)
    from speedsite.wsgi import application as site

    with override_settings(MIDDLEWARE=BARE_MIDDLEWARE):
        bare = WSGIHandler()
    bare.request_class = type("BareRequest", (WSGIRequest,), {"urlconf": __name__})

    browser, moves, bares = RequestFactory(), [], []
    for address, chain in chains.items():
        page, _ms = call(site, browser.get(address))
        browser.cookies.update(page.cookies)
        ticket = re.search('name="ticket" value="(.*?)"', page.text)[1]
        for card, pile in chain:
            form = urlencode({"ticket": ticket, "card": card, "pile": pile})
            headers = AS_THE_PAGE_SENDS | {"Accept-Encoding": "gzip"}
            post = browser.post("/play/", form, FORM, headers=headers)
            moves.append(call(site, post)[1])
            bares.append(call(bare, browser.get("/"))[1])
    return moves, [ms for _drill in range(DRILLS) for ms in drill(site, browser)], bares


def drill(site, browser):
    """The CPU time of each tap in one run."""
    page, _ms = call(site, browser.get("/drill/"))
    ticket = re.search('name="ticket" value="(.*?)"', page.text)[1]

    def post(**fields):
        form, headers = urlencode({"ticket": ticket, **fields}), {"Accept-Encoding": "gzip"}
        return call(site, browser.post("/play/", form, FORM, headers=AS_THE_PAGE_SENDS | headers))

    answer, _ms = post(do="start")
    for _tap in range(TAPS):
        board = gzip.decompress(answer.content).decode()
        hand, tops = (
            re.findall(f'<{tag} class="card" data-card="(..)"', board) for tag in ("label", "span")
        )
        answer, ms = post(do="play", card=choose(hand, tops), took=1000)
        yield ms
    post(do="give-up")


def hard_chains():
    from puzzles.formats import CHAIN
    from puzzles.making.generator import generate
    from puzzles.making.recipes import Level

    puzzles = (generate(CHAIN.recipe(Level.HARD), Random()) for _number in range(PUZZLES))
    return {
        f"/puzzles/position/?{one.query}": [(str(to.card), to.pile) for to in one.best_chain()]
        for one in puzzles
    }


def run():
    with TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as worker:
        moves, taps, bares = worker.submit(play, hard_chains(), folder).result()
    rows = [
        (name, len(times), average(times), average(bares), average(times) / average(bares))
        for name, average, times in (
            ("Median", median, moves),
            ("Mean", mean, moves),
            ("A drill's tap, median", median, taps),
        )
    ]
    table(("", "Moves", "A move, CPU ms", "A bare view", "Ratio"), rows)
