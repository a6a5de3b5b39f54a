"""A visitor without JavaScript or a browser: reads the board's markup and posts its form."""

from functools import cached_property
from itertools import count

from bs4 import BeautifulSoup
from django.test import Client

from speedsite.attempts.contract.activity import load
from speedsite.attempts.seats.opening import new_seat
from speedsite.attempts.seats.store import stored
from speedsite.attempts.seats.tickets import read_ticket
from tests.support.answers import RACES, form_for, ways_through
from tests.support.autoplayer import View
from tests.support.rounds import play_out

_ids = count()
"""They follow "n": the stored databases have "t1" and so on, and a known id changes nothing."""


def soup_of(response):
    return BeautifulSoup(response.content, "html.parser")


def text_of(response):
    return " ".join(soup_of(response).get_text(" ").split())


class Player:
    def __init__(self, url=None, client=None):
        self.client = client or Client(headers={"Origin": "http://testserver"})
        self.language = ""
        if url:
            self.open(url)

    def open(self, url):
        self._show(self.client.get(url, follow=True))
        assert self.response.status_code == 200, text_of(self.response)
        self.opened, self.language = self.response, self.response.headers["Content-Language"]
        return self

    def another_tab(self, url):
        return Player(url, self.client)

    def post(self, action_id=None, **fields):
        form = {"ticket": self.ticket, "action-id": action_id or f"n{next(_ids)}", **fields}
        address = self.page.select_one("#board form")["action"]
        headers = {"HX-Request": "true", "Page-Language": self.language}
        response = self.client.post(address, form, headers=headers)
        if response.status_code == 200:
            self._show(response)
        return response

    def play(self, card, pile, **fields):
        assert self.post(card=card, pile=pile, **fields).status_code == 200
        return self

    def do(self, action, **fields):
        assert self.post(do=action, **fields).status_code == 200
        return self

    def make(self, move):
        """A move as the answer key writes it."""
        assert self.post(**form_for(move, self)).status_code == 200
        return self

    def solve_step(self):
        """Follow the answer key, from the step's opening table."""
        if self.step in RACES:
            while play_out(self, think_ms=300).result != "won":
                self.follow("again")
            return self
        moves, _result = ways_through(self)[0]
        for move in moves:
            self.make(move)
        assert self.result == "won"
        return self

    def follow(self, action):
        return self.open(self.page.select_one(f'[data-action="{action}"]')["href"])

    def _show(self, response):
        self.response, self.html = response, response.content.decode()
        vars(self).pop("page", None)

    @cached_property
    def page(self):
        """Parsing costs as much as serving, and many pages are only passed through."""
        return soup_of(self.response)

    def _text(self, selector, between=""):
        found = self.page.select_one(selector)
        return " ".join(found.get_text(between).split()) if found else ""

    def cards(self, zone):
        return [card["data-card"] for card in self.page.select(f'[data-zone="{zone}"] [data-card]')]

    def count(self, zone):
        return int(self.page.select_one(f'[data-zone="{zone}"]')["data-count"])

    board = property(lambda self: self.page.select_one("#board"))
    state = property(lambda self: self.board["data-state"])
    result = property(lambda self: self.board.get("data-result"))
    prompt = property(lambda self: self._text("#prompt"))
    notice = property(lambda self: self._text(".notice p"))
    banner = property(lambda self: self._text(".banner", " "))
    text = property(lambda self: text_of(self.response))
    actions = property(
        lambda self: [one["data-action"] for one in self.page.select("[data-action]")]
    )
    ticket = property(lambda self: self.page.select_one('[name="ticket"]')["value"])
    activity = property(lambda self: load(read_ticket(self.ticket).key))
    learner_id = property(lambda self: self.client.cookies["learner"].value)
    path = property(lambda self: self.response.request["PATH_INFO"])

    @property
    def view(self):
        tops = (pile.select_one("[data-card]") for pile in self.page.select("[data-pile]"))
        deep = self.page.select('[data-zone="hand"] .place:has(.count) [data-card]')
        return View(
            hand=self.cards("hand"),
            tops=[top and top["data-card"] for top in tops],
            actions=self.actions,
            spaces=[int(space["value"]) for space in self.page.select('[name="slot"]')],
            deep=[card["data-card"] for card in deep],
        )

    @property
    def choices(self):
        """A question's answers, by their words."""
        buttons = self.page.select('[name="choice"]')
        return {button.get_text(strip=True): button["value"] for button in buttons}

    @property
    def step(self):
        """The open step, as `aces/on-king`. A lesson's address shows the step that it shares."""
        address = self.opened.request["PATH_INFO"].split("/learn/")[1].strip("/")
        if "/" in address:
            return address
        shares = soup_of(Client().get(f"/learn/{address}/")).select('[href^="/share/learn/"]')
        return max((link["href"] for link in shares), key=len).split("/learn/")[1].strip("/")

    @property
    def participant(self):
        """The server's side of the board, for a test that must know the hidden cards."""
        ticket = read_ticket(self.ticket)
        if attempt := stored(ticket.attempt):
            return attempt.seats[ticket.seat]
        previous = ticket.previous and stored(ticket.previous).seats[ticket.seat]
        return new_seat(self.activity, ticket, ticket.learner, "", previous)

    attempt = property(lambda self: self.participant.attempt)
    stored_state = property(lambda self: self.activity.state_of(self.attempt))
