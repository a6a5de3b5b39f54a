"""Solving a puzzle on the board: plays, undo, hints and the end of a try."""

from itertools import accumulate
from typing import Self

from django.utils.translation import gettext as _

from puzzles import scenes
from puzzles.example import has_room_for_example, tags_of
from puzzles.explaining import gap_filled
from puzzles.formats import format_of
from puzzles.keys import PuzzleKey
from puzzles.positions import Position
from puzzles.source import KIND, Source
from puzzles.state import PuzzleState
from puzzles.streaks import count_solve
from puzzles.tally import count_first_try
from puzzles.worth import worth_to
from speedsite.attempts.actions import Action, Verb
from speedsite.attempts.activity import Activity
from speedsite.attempts.events import Change, DeadEnd, Relaid, Why
from speedsite.attempts.hints import give_hint
from speedsite.attempts.keys import Key
from speedsite.attempts.mistakes import Mistake
from speedsite.attempts.models import Attempt, Holder, Result
from speedsite.attempts.scene import Notice, Scene
from speedsite.attempts.tries import Verdict, move_in, try_move
from speedsite.attempts.viewer import OPENER, Viewer
from speedsite.rules.notation import write_move
from speedsite.rules.table import Seat, Table


class Puzzle(Activity[PuzzleState]):
    kind = KIND
    state_type = PuzzleState
    stays_solved = True

    def __init__(self, position: Position, source: Source | None = None) -> None:
        self.position, self.source = position, source or Source()
        self.format = format_of(position)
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
        return self.format.task(self.position)

    def opening(self, holder: Holder, previous: Holder | None) -> tuple[Table, PuzzleState]:
        return self.position.table, PuzzleState()

    def seen(self, table: Table, seat: Seat) -> Table:
        return table.seen_by(seat, open_draw=True, open_other=True)

    def resumes(self, latest: Holder) -> bool:
        return True

    def scene(self, attempt: Attempt, viewer: Viewer) -> Scene:
        state, holder = self.state_of(attempt), attempt.seats[viewer.seat]
        return scenes.scene_of(self.position, self.source, state, holder, viewer)

    def remark(self, attempt: Attempt, change: Change) -> Notice | None:
        match change.event:
            case DeadEnd(seat):
                return Notice(self.format.remark(self.position, change.after, seat), "bad")
            case Relaid(Why.DEAL, table) if table == self.format.example.position.table:
                return Notice(_("A one-move example was shown."))
            case Relaid(Why.DEAL, table) if table == self.position.table:
                return Notice(_("Back to the puzzle."))
            case Relaid(Why.DEAL, table):
                return Notice(gap_filled(table.players[OPENER].hand[0]))
        return None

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
        if action.verb is Verb.EXAMPLE and not state.moves and has_room_for_example(self.position):
            state.in_example = True
            _lay(attempt, self.format.example.position.table)
        elif state.in_example:
            self._respond_in_example(attempt, state, action)
        else:
            self._respond_in_puzzle(holder, state, action)

    def _respond_in_example(self, attempt: Attempt, state: PuzzleState, action: Action) -> None:
        example = self.format.example.position
        if action.verb is Verb.START:
            state.in_example = False
            _lay(attempt, self.position.table)
        elif attempt.table == example.table:
            _move(example, attempt, PuzzleState(chain=[]), action)

    def _respond_in_puzzle(self, holder: Holder, state: PuzzleState, action: Action) -> None:
        attempt = holder.attempt
        match action.verb:
            case Verb.RESTART if state.moves:
                self._end_first_try(holder, state, solved=False)
                holder.retries += 1
                self._go_back(attempt, state, 0, Why.RESTART)
            case Verb.UNDO if state.moves:
                holder.retries += not scenes.follows(attempt, Why.UNDO)
                self._go_back(attempt, state, state.moves - 1, Why.UNDO)
            case Verb.REWIND if not self.position.is_on_course(attempt.table):
                holder.hints += 1
                sound = sum(map(self.position.is_on_course, self._tables(state)[1:]))
                self._go_back(attempt, state, sound, Why.REWIND)
            case Verb.REVEAL if holder.result:
                holder.saw_answer = True
            case Verb.HINT if not holder.result:
                give_hint(attempt, action.seat, len(scenes.hints(self.position, attempt.table)))
            case _ if not holder.result and _move(self.position, attempt, state, action):
                if not self.position.solver.options(attempt.table):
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
        holder.tags = holder.tags or tags_of(self.position)
        holder.end_first_try(solved=solved, score=len(state.chain))

    def _tables(self, state: PuzzleState) -> list[Table]:
        """At the start, and after each move that stands."""
        position = self.position
        played = accumulate(state.plays, position.solver.after, initial=position.laid(state.pick))
        return [position.table, *played] if state.pick else list(played)

    def _go_back(self, attempt: Attempt, state: PuzzleState, moves: int, why: Why) -> None:
        state.keep_only(moves)
        attempt.reopen()
        attempt.record(Relaid(why, self._tables(state)[-1]))


def _move(position: Position, attempt: Attempt, state: PuzzleState, action: Action) -> bool:
    """Make the pick or the play, if the action is one that can be made. North may answer it."""
    if position.awaits_pick(attempt.table):
        if not (isinstance(action.choice, int) and action.choice < len(position.choices)):
            return False
        state.picked = str(position.choices[action.choice])
        _lay(attempt, position.laid(state.pick))
        return True
    move = move_in(attempt, action) if action.verb is Verb.PLAY else None
    if not move or try_move(attempt, move, action) is not Verdict.MADE:
        return False
    state.chain.append(write_move(move))
    if answer := position.solver.answer(attempt.table):
        attempt.make(answer)
    return True


def _lay(attempt: Attempt, table: Table) -> None:
    if table != attempt.table:
        attempt.record(Relaid(Why.DEAL, table))
