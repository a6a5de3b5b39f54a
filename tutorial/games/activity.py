"""One round against North."""

from django.utils.translation import gettext as _

from speedsite.attempts.activity import Action, Activity
from speedsite.attempts.events import Kind
from speedsite.attempts.models import MOST_EVENTS, Attempt
from speedsite.attempts.scene import Scene
from speedsite.attempts.tries import Verdict, flip_for, move_in, try_move
from speedsite.rules.outcome import outcome
from speedsite.rules.table import NORTH, YOU
from tutorial.games import bot, match, scenes
from tutorial.games.memo import RoundMemo
from tutorial.games.north import North
from tutorial.games.pace import LOCK_MS, LOCKS_FROM, Pace
from tutorial.games.setup import Scoring, Setup

_PILE_CHOICES = {"centre-0": 0, "centre-1": 1}


class Round(Activity):
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.key = f"practice:{setup.query}"

    @property
    def title(self) -> str:
        return _("%(game)s against North") % {"game": self.setup.name}

    @property
    def url(self) -> str:
        return self.setup.url

    def begin(self, attempt: Attempt, previous: Attempt | None) -> None:
        match.start_round(attempt, self.setup, previous)

    def scene(self, attempt: Attempt, *, arriving: bool) -> Scene:
        return scenes.scene_of(self, self.setup, attempt, arriving=arriving)

    def act(self, attempt: Attempt, action: Action, at: int) -> None:
        if attempt.result:
            return
        memo = attempt.memo_as(RoundMemo)
        north = North(attempt, memo, waits=self.setup.pace == Pace.WAIT)
        if action.verb == "resume":
            memo.paused = False
        elif not attempt.table.started:
            self._before_the_start(attempt, action, north)
        elif not memo.paused:
            north.catch_up(at)
            if not outcome(attempt.table):
                self._in_play(attempt, memo, action, north)
            self._end_if_over(attempt, action)

    def _before_the_start(self, attempt: Attempt, action: Action, north: North) -> None:
        if action.verb == "new-match":
            match.start_match(attempt, self.setup)
        elif action.verb == "start":
            attempt.make(flip_for(attempt))
            north.watch()
            self._end_if_over(attempt, action)

    def _in_play(self, attempt: Attempt, memo: RoundMemo, action: Action, north: North) -> None:
        if action.verb == "pause":
            memo.paused = not north.waits
        elif action.verb == "invite":
            north.accept_invitation()
        elif attempt.clock >= memo.locked_until and (move := move_in(attempt, action)):
            # However many wrong tries there are, the log keeps room to finish the round.
            has_room = attempt.length < MOST_EVENTS // 2
            verdict = try_move(attempt, move, action.seen, logs_refusal=has_room)
            if verdict is Verdict.MADE:
                north.watch()
            elif verdict is Verdict.MISTAKE and action.verb == "play" and memo.pace >= LOCKS_FROM:
                memo.locked_until = attempt.clock + LOCK_MS

    def _end_if_over(self, attempt: Attempt, action: Action) -> None:
        if not (ended := outcome(attempt.table)):
            return
        pile: int | None = YOU
        if self.setup.match == Scoring.FULL and ended.winner is not None:
            chosen = _PILE_CHOICES.get(action.choice)
            pile = chosen if ended.winner is YOU else bot.choose_pile(attempt.table.seen_by(NORTH))
        if pile is not None:
            attempt.record(Kind.NOTE, "end", str(int(pile)))
            match.end_round(attempt, self.setup, ended, pile)


def load(query: str) -> Round:
    return Round(Setup.from_subject(query))
