"""A visitor without JavaScript or a browser: reads the board's markup and posts its form."""

from itertools import count

from bs4 import BeautifulSoup
from django.test import Client

from speedsite.attempts.activity import load
from speedsite.attempts.models import Attempt
from speedsite.attempts.store import begin_attempt
from speedsite.attempts.tickets import read_ticket

_ids = count()


def soup_of(response):
    return BeautifulSoup(response.content, "html.parser")


def text_of(response):
    return " ".join(soup_of(response).get_text(" ").split())


class Player:
    def __init__(self, url=None, client=None):
        self.client = client or Client(headers={"Origin": "http://testserver"})
        if url:
            self.open(url)

    def open(self, url):
        self._show(self.client.get(url, follow=True))
        assert self.response.status_code == 200, text_of(self.response)
        return self

    def another_tab(self, url):
        return Player(url, self.client)

    def post(self, action_id=None, **fields):
        form = {"ticket": self.ticket, "action-id": action_id or f"t{next(_ids)}", **fields}
        address = self.page.select_one("#board form")["action"]
        response = self.client.post(address, form, headers={"HX-Request": "true"})
        if response.status_code == 200:
            self._show(response)
        return response

    def play(self, card, pile, **fields):
        assert self.post(card=card, pile=pile, **fields).status_code == 200
        return self

    def do(self, action, **fields):
        assert self.post(do=action, **fields).status_code == 200
        return self

    def take(self, action):
        fields = {
            "play": {"pile": action.target},
            "fill": {"slot": action.target},
            "choose": {"choice": action.choice},
        }.get(action.verb, {"do": action.verb})
        assert self.post(card=list(action.cards), **fields).status_code == 200
        return self

    def solve_step(self):
        for _move in range(12):
            if self.state == "over":
                break
            self.take(self.activity.step.answer(self.attempt))
        assert self.result == "won"
        return self

    def follow(self, action):
        return self.open(self.page.select_one(f'[data-action="{action}"]')["href"])

    def _show(self, response):
        self.response, self.page = response, soup_of(response)
        self.html = response.content.decode()

    def _text(self, selector):
        found = self.page.select_one(selector)
        return " ".join(found.get_text(" ").split()) if found else ""

    def cards(self, zone):
        return [card["data-card"] for card in self.page.select(f'[data-zone="{zone}"] [data-card]')]

    def count(self, zone):
        return int(self.page.select_one(f'[data-zone="{zone}"]')["data-count"])

    board = property(lambda self: self.page.select_one("#board"))
    state = property(lambda self: self.board["data-state"])
    result = property(lambda self: self.board.get("data-result"))
    prompt = property(lambda self: self._text("#prompt"))
    notice = property(lambda self: self._text(".notice p"))
    banner = property(lambda self: self._text(".banner"))
    text = property(lambda self: text_of(self.response))
    actions = property(
        lambda self: [one["data-action"] for one in self.page.select("[data-action]")]
    )
    ticket = property(lambda self: self.page.select_one('[name="ticket"]')["value"])
    activity = property(lambda self: load(read_ticket(self.ticket).activity))
    learner_id = property(lambda self: self.client.cookies["learner"].value)
    path = property(lambda self: self.response.request["PATH_INFO"])

    @property
    def attempt(self):
        """The server's side of the board, for a test that must know the hidden cards."""
        ticket = read_ticket(self.ticket)
        stored = Attempt.objects.filter(id=ticket.attempt).first()
        previous = Attempt.objects.filter(id__in=[ticket.previous]).first()
        return stored or begin_attempt(self.activity, ticket, ticket.learner, previous)
