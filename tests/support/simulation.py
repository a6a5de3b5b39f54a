"""Rounds on a fake clock: the real activity, with no request and no database row."""

from collections import Counter
from random import Random
from urllib.parse import parse_qsl
from uuid import UUID

from speedsite.attempts.activity import Action
from speedsite.attempts.models import Attempt
from speedsite.rules.legal import actions, is_stuck
from speedsite.rules.moves import Draw, Fill, Play
from speedsite.rules.outcome import outcome
from speedsite.rules.table import YOU
from tutorial.games.activity import Round
from tutorial.games.forms import read_setup

FLIP_MS = 800


def as_action(move):
    match move:
        case Play(_seat, card, pile):
            return Action("play", (card,), pile)
        case Fill(_seat, card, slot):
            return Action("fill", (card,), slot)
    return Action("draw")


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
            now, options = self.attempt.clock, actions(self.table, YOU)
            if outcome(self.table):
                smaller = len(self.table.centre[1]) < len(self.table.centre[0])
                self.act(Action("choose", choice=f"centre-{smaller:d}"), now)
                continue
            if not options:
                mine = None
            elif mine is None:
                haste = 0.5 if isinstance(options[0], Draw | Fill) else 1
                mine = now + 1000 * seconds * haste * self.rng.uniform(0.5, 1.5)
            due = self.due
            if due and (mine is None or due <= mine):
                self.act(Action("tick"), due)
            elif options:
                alike = [one for one in options if type(one) is type(options[0])]
                self.act(as_action(self.rng.choice(alike)), mine)
                mine = None
            else:
                self.act(Action("flip"), now + FLIP_MS)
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
