from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from speedsite.attempts.activity import Action
from speedsite.attempts.models import Attempt, Result
from speedsite.attempts.scene import Button, Notice, Scene
from speedsite.attempts.tries import Verdict, move_in, try_move
from speedsite.board.words import card_name, play_words, rank_name
from speedsite.rules.engine import apply, refusal
from speedsite.rules.flips import next_flip
from speedsite.rules.legal import actions, plays
from speedsite.rules.moves import Draw, Fill, Move, Play
from speedsite.rules.table import NORTH, YOU, Table
from tutorial.lessons.goals import Goal, play_count
from tutorial.lessons.kinds.step import Hint, Step, Text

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

    mode = "play"

    def act(self, attempt: Attempt, action: Action) -> Result | None:
        move = move_in(attempt, action)
        if move is None or (action.verb == "flip" and not self.can_flip):
            return None
        seen = action.seen
        if snatch := self._snatch(attempt.table, move):
            seen = attempt.table.tops[snatch.pile]
            attempt.make(snatch)
        if try_move(attempt, move, seen) is Verdict.MADE:
            while reply := self._reply(attempt.table):
                attempt.make(reply)
        if self.goal(attempt.start, attempt.table):
            return Result.WON
        if self.next_move(attempt.start, attempt.table) is None:
            self.mark_wrong(attempt, "dead-end")
            return Result.LOST
        return None

    def scene(self, attempt: Attempt) -> Scene:
        scene = super().scene(attempt)
        if self.can_flip:
            scene.buttons = [Button("flip", _("Flip"), primary=self.guide == "side")]
        return scene

    def correction(self, attempt: Attempt, answer: str) -> Notice:
        return Notice(str(self.dead_end), "bad")

    def later_hints(self, attempt: Attempt) -> list[Hint]:
        match self.next_move(attempt.start, attempt.table):
            case Play(_seat, card, pile) as play:
                top, place = rank_name(attempt.table.tops[pile].rank), f"centre-{pile}"
                return [
                    (_("Look at the pile with the %s.") % top, (place,)),
                    (play_words(attempt.table, play), (card, place)),
                ]
            case Fill(_seat, card, slot):
                words = _("Pick the %s, then tap the empty space.") % card_name(card)
                return [(words, (card, f"hand-{slot}"))]
            case Draw():
                return [(_("Tap your draw pile."), ("draw",))]
        return [(_("Tap Flip."), ("side",))]

    def answer(self, attempt: Attempt) -> Action:
        match self.next_move(attempt.start, attempt.table):
            case Play(_seat, card, pile):
                return Action("play", (card,), pile)
            case Fill(_seat, card, slot):
                return Action("fill", (card,), slot)
            case Draw():
                return Action("draw")
        return Action("flip")

    def next_move(self, start: Table, table: Table) -> Move | None:
        """The first move of the shortest way to the goal, if one is left."""
        frontier: deque[tuple[Table, list[Move]]] = deque([(table, [])])
        reached = {table}
        while frontier:
            here, path = frontier.popleft()
            for move in self._options(here):
                there = self._after(here, move)
                if self.goal(start, there):
                    return [*path, move][0]
                if there not in reached and len(path) + 1 < LONGEST_SOLUTION:
                    reached.add(there)
                    frontier.append((there, [*path, move]))
        return None

    def _options(self, table: Table) -> Iterator[Move]:
        flips = [next_flip(table, Random(0))] if self.can_flip else []
        moves: list[Move] = [*actions(table, YOU), *flips]
        return (move for move in moves if not refusal(table, move))

    def _after(self, table: Table, move: Move) -> Table:
        if snatch := self._snatch(table, move):
            table = apply(table, snatch)
        if not refusal(table, move):
            table = apply(table, move)
            while reply := self._reply(table):
                table = apply(table, reply)
        return table

    def _snatch(self, table: Table, move: Move) -> Play | None:
        if not isinstance(move, Play) or refusal(table, move):
            return None
        rivals = (play for play in plays(table, NORTH) if play.pile == move.pile)
        return next((play for play in rivals if play.card == self.snatch), None)

    def _reply(self, table: Table) -> Play | None:
        scripted = (play for play in plays(table, NORTH) if play.card in self.north.split())
        return next((play for play in scripted if not refusal(table, play)), None)
