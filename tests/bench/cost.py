"""A move's CPU time against a bare view's, on puzzles that a new process has never seen."""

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

PUZZLES = 40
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
    return moves, bares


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
        moves, bares = worker.submit(play, hard_chains(), folder).result()
    rows = [
        (name, len(moves), average(moves), average(bares), average(moves) / average(bares))
        for name, average in (("Median", median), ("Mean", mean))
    ]
    table(("", "Moves", "A move, CPU ms", "A bare view", "Ratio"), rows)
