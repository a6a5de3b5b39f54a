"""Rounds on a fake clock: the real activity, with no request and no database row."""

from collections import Counter
from itertools import pairwise, takewhile
from random import Random
from urllib.parse import parse_qsl
from uuid import UUID

from speedsite.attempts.contract.actions import Action, Verb
from speedsite.attempts.contract.viewer import Viewer
from speedsite.attempts.log.events import Moved, mover
from speedsite.attempts.models import Attempt
from speedsite.board.replay import frames_of
from speedsite.rules.cards import BACK, card
from speedsite.rules.legal import can_draw, is_stuck
from speedsite.rules.moves import Play
from speedsite.rules.outcome import outcome
from speedsite.rules.table import NORTH, YOU
from tests.support.autoplayer import View, next_move
from tutorial.games.review.coach import Review
from tutorial.games.round.activity import Round
from tutorial.games.round.clock import Clock
from tutorial.games.setup.forms import read_setup

FLIP_MS = 800
AIM_MS = 1200
"""A card's flight, and the reaction time that the page allows after it."""


def view_of(table, seat=YOU):
    slots = table.players[seat].slots
    offered = {"draw": can_draw(table, seat), "flip": is_stuck(table)}
    return View(
        hand=table.players[seat].hand,
        tops=[None if top == BACK else top for top in table.tops],
        actions=[action for action, is_offered in offered.items() if is_offered],
        spaces=[number for number, slot in enumerate(slots) if not slot],
        deep=[slot[0] for slot in slots if len(slot) > 1],
        to_take=[len(pile) for pile in table.centre] if outcome(table) else (),
        doubles=table.rules.doubles,
    )


def act(verb, *cards, **more):
    return Action(YOU, Verb(verb), tuple(map(card, cards)), **more)


def as_action(form):
    match form:
        case {"card": code, "pile": pile}:
            return act("play", code, target=pile, seen=(card(form["seen"]),))
        case {"card": code, "slot": slot}:
            return act("fill", code, target=slot)
        case {"choice": choice}:
            return act("choose", choice=choice)
    return act(form["do"])


class Game:
    """`previous` is the game that this one follows."""

    def __init__(self, query, seed=0, previous=None, table=None):
        self.activity, self.rng = Round(read_setup(dict(parse_qsl(query)))), Random(seed)
        self.attempt = Attempt(id=UUID(int=self.rng.getrandbits(128)), kind="round", bot_seat=NORTH)
        self.attempt.seats = {}
        self.participant = self.attempt.sit(YOU, None)
        self.activity.begin(self.participant, previous and previous.participant)
        if table:
            self.attempt.lay(table._replace(started=False))
        self.act(act("start"), 0)

    table = property(lambda self: self.attempt.table)
    result = property(lambda self: self.participant.result)
    state = property(lambda self: self.activity.state_of(self.attempt))
    scene = property(
        lambda self: self.activity.scene(self.attempt, Viewer(aids=self.activity.aids))
    )
    review = property(
        lambda self: Review(self.participant, frames_of(self.activity, self.participant))
    )

    @property
    def due(self):
        return (
            None if self.result or self.state.paused else Clock(self.attempt, self.state).next_due
        )

    def act(self, action, at):
        self.activity.act(self.attempt, action._replace(at=round(at)))
        return self

    def tick(self):
        return self.act(act("tick"), self.due)

    def north_times(self):
        return [event.at for event in self.attempt.events if mover(event) is NORTH]

    def waits(self):
        """Each time that the learner had no move and North had, how long until North made one."""
        moves = [one for one in self.attempt.history() if isinstance(one.event, Moved)]
        return [
            then.event.at - first.event.at
            for first, then in pairwise(moves)
            if mover(then.event) is NORTH and next_move(view_of(first.after)) is None
        ]

    def play_out(self, seconds):
        """A learner who needs about this long from having a move to making it."""
        mine = None
        while not self.result:
            now, view = self.attempt.clock, view_of(self.table)
            move = next_move(view)
            if view.to_take:
                self.act(as_action(move), now)
                continue
            if move in (None, {"do": "flip"}):
                mine = None
            elif mine is None:
                haste = 1 if "pile" in move else 0.5
                mine = now + 1000 * seconds * haste * self.rng.uniform(0.5, 1.5)
            due = self.due
            if due and (mine is None or due <= mine):
                self.act(act("tick"), due)
            else:
                at = now + FLIP_MS if mine is None else mine
                self.act(as_action(next_move(view, self.rng.choice)), at)
                mine = None
        return self

    def mash(self, tries_a_second=8):
        now = 0
        while not self.result:
            now += 1000 / tries_a_second
            while (due := self.due) and due <= now:
                self.tick()
            if is_stuck(self.table):
                self.act(act("flip"), now)
            elif hand := self.table.you.hand:
                code, pile = self.rng.choice(hand), self.rng.randrange(2)
                self.act(act("play", code, target=pile, seen=self.late_tops(pile, now)), now)
        return self

    def late_tops(self, pile, now):
        """What the page would send as seen: the top, and each card covered a moment ago."""
        lately = takewhile(lambda event: now - event.at < AIM_MS, self.attempt.latest(20))
        moves = [event.move for event in lately if isinstance(event, Moved)]
        covers = sum(isinstance(move, Play) and move.pile == pile for move in moves)
        return self.table.centre[pile][: covers + 1]


def win_rate(pace, seconds, rounds, rules=""):
    games = (Game(f"pace={pace}&{rules}", f"{pace} {seconds} {seed}") for seed in range(rounds))
    return sum(game.play_out(seconds).result == "won" for game in games) / rounds


def adaptive_rates(seconds, learners):
    """The share of rounds 6 to 25 won, and the share of rounds 2 and 3 lost."""
    results = Counter()
    for learner in range(learners):
        previous = None
        for number in range(1, 26):
            game = Game("pace=adaptive", f"{seconds} {learner} {number}", previous)
            previous = game.play_out(seconds)
            results["late wins"] += number >= 6 and previous.result == "won"
            results["early losses"] += number in (2, 3) and previous.result == "lost"
    return results["late wins"] / (20 * learners), results["early losses"] / (2 * learners)
