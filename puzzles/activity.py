"""Solving a puzzle on the board: plays, undo, hints and the end of a try."""

from functools import reduce
from typing import Self

from django.utils.translation import gettext as _

from puzzles import scenes
from puzzles.keys import PuzzleKey
from puzzles.positions import Position
from puzzles.source import KIND, Source
from puzzles.streaks import count_solve
from puzzles.tally import count_first_try
from puzzles.themes import themes_of
from puzzles.worth import worth_to
from speedsite.attempts.actions import Action, Verb
from speedsite.attempts.activity import Activity
from speedsite.attempts.events import Change, DeadEnd, Relaid, Why
from speedsite.attempts.hints import give_hint
from speedsite.attempts.keys import Key
from speedsite.attempts.mistakes import Mistake
from speedsite.attempts.models import Attempt, Holder, Result
from speedsite.attempts.scene import Notice, Scene
from speedsite.attempts.state import State
from speedsite.attempts.tries import Verdict, move_in, try_move
from speedsite.attempts.viewer import Viewer
from speedsite.rules.engine import apply
from speedsite.rules.legal import plays
from speedsite.rules.moves import Play
from speedsite.rules.notation import read_move, write_move
from speedsite.rules.table import Seat, Table


class PuzzleState(State):
    chain: list[str] = []
    """The plays that stand, in the rules' notation."""

    @property
    def plays(self) -> list[Play]:
        return [move for move in map(read_move, self.chain) if isinstance(move, Play)]


class Puzzle(Activity[PuzzleState]):
    kind = KIND
    state_type = PuzzleState
    stays_solved = True

    def __init__(self, position: Position, source: Source | None = None) -> None:
        self.position, self.source = position, source or Source()
        self.key = PuzzleKey(position, self.source).write()

    @classmethod
    def from_key(cls, key: Key) -> Self:
        return cls(*PuzzleKey.read(key))

    @property
    def title(self) -> str:
        return self.source.title(self.position)

    @property
    def subtitle(self) -> str:
        return self.source.subtitle(self.position)

    @property
    def url(self) -> str:
        return self.source.url(self.position)

    @property
    def share_url(self) -> str:
        return self.source.share_url(self.position)

    @property
    def task(self) -> str:
        return scenes.task(self.position)

    def opening(self, holder: Holder, previous: Holder | None) -> tuple[Table, PuzzleState]:
        return self.position.table, PuzzleState()

    def seen(self, table: Table, seat: Seat) -> Table:
        return table.seen_by(seat, open_draw=True, open_other=True)

    def resumes(self, latest: Holder) -> bool:
        return True

    def scene(self, attempt: Attempt, viewer: Viewer) -> Scene:
        return scenes.scene_of(self.position, self.source, attempt, viewer)

    def remark(self, attempt: Attempt, change: Change) -> Notice | None:
        if not isinstance(change.event, DeadEnd):
            return None
        if self.position.shut_out:
            return Notice(_("The chain ended with a play left for North."), "bad")
        length = change.after.players[change.event.seat].played
        return Notice(_("The chain stopped at %s.") % scenes.count(self.position, length), "bad")

    def keep(self, holder: Holder) -> None:
        self.source.keep(holder)
        count_first_try(holder)
        if holder.learner_id and holder.result == Result.WON:
            count_solve(holder.learner_id, holder)

    def respond(self, attempt: Attempt, state: PuzzleState, action: Action) -> None:
        holder = attempt.seats[action.seat]
        if holder.result == Result.WON:
            return
        attempt.clock = action.at
        match action.verb:
            case Verb.RESTART if state.chain:
                self._end_first_try(holder, state, solved=False)
                holder.retries += 1
                self._go_back(attempt, state, 0, Why.RESTART)
            case Verb.UNDO if state.chain:
                holder.retries += not scenes.follows(attempt, Why.UNDO)
                self._go_back(attempt, state, len(state.chain) - 1, Why.UNDO)
            case Verb.REWIND if (lost_at := self._lost_at(state)) is not None:
                holder.hints += 1
                self._go_back(attempt, state, lost_at, Why.REWIND)
            case Verb.REVEAL if holder.result:
                holder.saw_answer = True
            case Verb.HINT if not holder.result:
                give_hint(attempt, action.seat, len(scenes.hints(self.position, attempt.table)))
            case Verb.PLAY if not holder.result and (move := move_in(attempt, action)):
                if try_move(attempt, move, action) is Verdict.MADE:
                    state.chain.append(write_move(move))
                    if not plays(attempt.table, action.seat):
                        self._end_try(holder, state)

    def _end_try(self, holder: Holder, state: PuzzleState) -> None:
        attempt = holder.attempt
        solved = self.position.is_on_course(attempt.table)
        self._end_first_try(holder, state, solved=solved)
        if solved:
            holder.stars = worth_to(holder).stars
        else:
            attempt.record(DeadEnd(holder.seat, Mistake.SHORT_CHAIN))
            holder.charge(Mistake.SHORT_CHAIN)
        attempt.finish(holder.seat if solved else holder.seat.other, complete=solved)

    def _end_first_try(self, holder: Holder, state: PuzzleState, *, solved: bool) -> None:
        holder.tags = holder.tags or " ".join(themes_of(self.position))
        holder.end_first_try(solved=solved, score=len(state.chain))

    def _lost_at(self, state: PuzzleState) -> int | None:
        """How many plays of the chain were still sound, if one was not."""
        table = self.position.table
        for index, play in enumerate(state.plays):
            table = apply(table, play)
            if not self.position.is_on_course(table):
                return index
        return None

    def _go_back(self, attempt: Attempt, state: PuzzleState, length: int, why: Why) -> None:
        del state.chain[length:]
        attempt.reopen()
        attempt.record(Relaid(why, reduce(apply, state.plays, attempt.start)))
