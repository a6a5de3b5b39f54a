"""Rounds on a fake clock: the real activity, with no request and no database row."""

from collections import Counter
from random import Random
from urllib.parse import parse_qsl
from uuid import UUID

from speedsite.attempts.activity import Action
from speedsite.attempts.models import Attempt
from speedsite.rules.cards import BACK
from speedsite.rules.legal import can_draw, is_stuck
from speedsite.rules.outcome import outcome
from speedsite.rules.table import YOU
from tests.support.autoplayer import View, next_move
from tutorial.games.activity import Round
from tutorial.games.forms import read_setup

FLIP_MS = 800


def view_of(table):
    slots = table.you.slots
    offered = {"draw": can_draw(table, YOU), "flip": is_stuck(table)}
    return View(
        hand=table.you.hand,
        tops=[None if top == BACK else top for top in table.tops],
        actions=[action for action, is_offered in offered.items() if is_offered],
        spaces=[number for number, slot in enumerate(slots) if not slot],
        deep=[slot[0] for slot in slots if len(slot) > 1],
        to_take=[len(pile) for pile in table.centre] if outcome(table) else (),
        doubles=table.rules.doubles,
    )


def as_action(form):
    match form:
        case {"card": card, "pile": pile}:
            return Action("play", (card,), pile)
        case {"card": card, "slot": slot}:
            return Action("fill", (card,), slot)
        case {"choice": choice}:
            return Action("choose", choice=choice)
    return Action(form["do"])


class Game:
    def __init__(self, query, seed=0, previous=None, table=None):
        self.activity, self.rng = Round(read_setup(dict(parse_qsl(query)))), Random(seed)
        self.attempt = Attempt(id=UUID(int=self.rng.getrandbits(128)))
        self.activity.begin(self.attempt, previous)
        if table:
            self.attempt.lay(table._replace(started=False))
        self.act(Action("start"), 0)

    table = property(lambda self: self.attempt.table)
    scene = property(lambda self: self.activity.scene(self.attempt, arriving=False))

    @property
    def due(self):
        return self.scene.timing.get("due")

    def act(self, action, at):
        self.activity.act(self.attempt, action, round(at))
        return self

    def tick(self):
        return self.act(Action("tick"), self.due)

    def north_times(self):
        return [event.at for event in self.attempt.events if event.text.startswith("north")]

    def play_out(self, seconds):
        """A learner who needs about this long from having a move to making it."""
        mine = None
        while not self.attempt.result:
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
                self.act(Action("tick"), due)
            else:
                at = now + FLIP_MS if mine is None else mine
                self.act(as_action(next_move(view, self.rng.choice)), at)
                mine = None
        return self.attempt

    def mash(self, tries_a_second=8):
        now = 0
        while not self.attempt.result:
            now += 1000 / tries_a_second
            while (due := self.due) and due <= now:
                self.tick()
            if is_stuck(self.table):
                self.act(Action("flip"), now)
            elif hand := self.table.you.hand:
                self.act(Action("play", (self.rng.choice(hand),), self.rng.randrange(2)), now)
        return self.attempt


def win_rate(pace, seconds, rounds):
    games = (Game(f"pace={pace}", f"{pace} {seconds} {seed}") for seed in range(rounds))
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
