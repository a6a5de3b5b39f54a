from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from speedsite.attempts.actions import Action, Verb
from speedsite.attempts.events import DeadEnd, Event
from speedsite.attempts.hints import Hint
from speedsite.attempts.models import Attempt, Result
from speedsite.attempts.scene import Button, Mode, Notice, Scene
from speedsite.attempts.tries import Verdict, move_in, try_move
from speedsite.attempts.zones import Place, Zone, read_marks
from speedsite.board.words import card_name, play_words, rank_name
from speedsite.rules.cards import cards
from speedsite.rules.engine import apply, refusal
from speedsite.rules.flips import next_flip
from speedsite.rules.legal import actions, plays
from speedsite.rules.moves import Draw, Fill, Move, Play
from speedsite.rules.table import Seat, Table
from tutorial.lessons.goals import Goal, play_count
from tutorial.lessons.kinds.step import Step, Text, judge

LONGEST_SOLUTION = 8
ONE_PLAY = play_count(1)
NO_WAY_ON = gettext_lazy("That is allowed, but now this step cannot be done. Try again.")


@dataclass(frozen=True, kw_only=True, eq=False)
class PlayStep(Step):
    """Make moves until the goal is met. Any legal way there passes."""

    goal: Goal = ONE_PLAY
    north: str = ""
    """Cards that North plays after each of the learner's moves, if they fit."""
    snatch: str = ""
    """A card with which North beats the learner to a pile."""
    can_flip: bool = False
    dead_end: Text = NO_WAY_ON

    mode = Mode.PLAY

    def act(self, attempt: Attempt, action: Action) -> Result | None:
        move, seat = move_in(attempt, action), action.seat
        if move is None or (action.verb is Verb.FLIP and not self.can_flip):
            return None
        if snatch := self._snatch(attempt.table, move):
            action = action._replace(seen=(attempt.table.tops[snatch.pile],))
            attempt.make(snatch)
        if try_move(attempt, move, action) is Verdict.MADE:
            while reply := self._reply(attempt.table, seat):
                attempt.make(reply)
        if self.goal(attempt.start, attempt.table, seat):
            return Result.WON
        if self.next_move(attempt.start, attempt.table, seat) is None:
            judge(attempt, DeadEnd(seat, self.mistake))
            return Result.LOST
        return None

    def scene(self, attempt: Attempt, seat: Seat) -> Scene:
        scene = super().scene(attempt, seat)
        if self.can_flip:
            scene.buttons = [Button(Verb.FLIP, _("Flip"), Zone.SIDE in read_marks(self.guide))]
        return scene

    def remark(self, table: Table, event: Event) -> Notice | None:
        return Notice(str(self.dead_end), "bad") if isinstance(event, DeadEnd) else None

    def later_hints(self, attempt: Attempt, seat: Seat) -> list[Hint]:
        match self.next_move(attempt.start, attempt.table, seat):
            case Play(_seat, card, pile) as play:
                top, place = rank_name(attempt.table.tops[pile].rank), Place(Zone.CENTRE, pile)
                return [
                    Hint(_("Look at the pile with the %s.") % top, [place]),
                    Hint(play_words(attempt.table, play), [card, place]),
                ]
            case Fill(_seat, card, slot):
                words = _("Pick the %s, then tap the empty space.") % card_name(card)
                return [Hint(words, [card, Place(Zone.HAND, slot)])]
            case Draw():
                return [Hint(_("Tap your draw pile."), [Zone.DRAW])]
        return [Hint(_("Tap Flip."), [Zone.SIDE])]

    def next_move(self, start: Table, table: Table, seat: Seat) -> Move | None:
        """The first move of the shortest way to the goal, if one is left."""
        frontier: deque[tuple[Table, list[Move]]] = deque([(table, [])])
        reached = {table}
        while frontier:
            here, path = frontier.popleft()
            for move in self._options(here, seat):
                there = self._after(here, move, seat)
                if self.goal(start, there, seat):
                    return [*path, move][0]
                if there not in reached and len(path) + 1 < LONGEST_SOLUTION:
                    reached.add(there)
                    frontier.append((there, [*path, move]))
        return None

    def _options(self, table: Table, seat: Seat) -> Iterator[Move]:
        flips = [next_flip(table, Random(0))] if self.can_flip else []
        moves: list[Move] = [*actions(table, seat), *flips]
        return (move for move in moves if not refusal(table, move))

    def _after(self, table: Table, move: Move, seat: Seat) -> Table:
        if snatch := self._snatch(table, move):
            table = apply(table, snatch)
        if not refusal(table, move):
            table = apply(table, move)
            while reply := self._reply(table, seat):
                table = apply(table, reply)
        return table

    def _snatch(self, table: Table, move: Move) -> Play | None:
        if not isinstance(move, Play) or refusal(table, move):
            return None
        rivals = (play for play in plays(table, move.seat.other) if play.pile == move.pile)
        return next((play for play in rivals if play.card == self.snatch), None)

    def _reply(self, table: Table, seat: Seat) -> Play | None:
        scripted = (play for play in plays(table, seat.other) if play.card in cards(self.north))
        return next((play for play in scripted if not refusal(table, play)), None)
