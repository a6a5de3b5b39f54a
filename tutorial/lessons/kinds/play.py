from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from speedsite.attempts.contract.actions import Action, Verb
from speedsite.attempts.contract.scene import Button, Mode, Notice, Scene
from speedsite.attempts.judging.hints import Hint
from speedsite.attempts.judging.tries import Verdict, move_in, try_move
from speedsite.attempts.log.events import Change, DeadEnd, Moved
from speedsite.attempts.log.zones import Place, Zone
from speedsite.attempts.models import Attempt, Result
from speedsite.board.controls import flip_zone
from speedsite.board.nouns import card_name, pair
from speedsite.board.words import play_words
from speedsite.languages.grammar import fill
from speedsite.rules.cards import cards
from speedsite.rules.engine import apply, refusal
from speedsite.rules.flips import next_flip
from speedsite.rules.legal import actions, plays
from speedsite.rules.moves import Draw, Fill, Move, Play
from speedsite.rules.table import Seat, Table
from tutorial.lessons.goals import Goal, play_count
from tutorial.lessons.kinds.step import Step, Text, judge, place_of

LONGEST_SOLUTION = 8
ONE_PLAY = play_count(1)
ONE_MORE = gettext_lazy("Play one more card.")
NEW_CARDS = gettext_lazy("New cards in the centre! Now play a card that fits.")
NO_WAY_ON = gettext_lazy(
    "Your %(card)s fits on %(top.the)s, but now this step cannot be done. Try again."
)


@dataclass(frozen=True, kw_only=True, eq=False)
class PlayStep(Step):
    """Make moves until the goal is met. Any legal way there passes."""

    goal: Goal = ONE_PLAY
    then: Mapping[Goal, Text] = field(default_factory=dict)
    """Prompts for the tables along the way. The first whose goal is met is shown."""
    north: str = ""
    """Cards that North plays after each of the learner's moves, if they fit."""
    snatch: str = ""
    """A card with which North beats the learner to a pile."""
    can_flip: bool = False
    dead_end: Text = NO_WAY_ON
    """It may name the `%(card)s` that was played, and the `%(top)s` that it covered."""

    mode = Mode.PLAY

    def act(self, attempt: Attempt, action: Action) -> Result | None:
        move, seat = move_in(attempt, action), action.seat
        if move is None or (action.verb is Verb.FLIP and not self.can_flip):
            return None
        if snatch := self._snatch(attempt.table, move):
            action = action._replace(seen=(attempt.table.tops[snatch.pile],))
            attempt.make(snatch)
        if try_move(attempt, move, action, is_answer=True) is Verdict.MADE:
            while reply := self._reply(attempt.table, seat):
                attempt.make(reply)
        if self.goal(attempt.start, attempt.table, seat):
            return Result.WON
        if self.next_move(attempt.start, attempt.table, seat) is None:
            judge(attempt, DeadEnd(seat, self.mistake))
            return Result.LOST
        return None

    def scene(self, attempt: Attempt, seat: Seat) -> Scene:
        start, table = attempt.start, attempt.table
        prompts = (prompt for is_met, prompt in self.then.items() if is_met(start, table, seat))
        # Translators: Turns new cards onto the centre piles. Sentences say “Tap Flip”.
        label = pgettext("button", "Flip")
        buttons = [Button(Verb.FLIP, label, primary=bool(self.guide) and table == start)]
        return Scene(str(next(prompts, self.prompt)), buttons=buttons if self.can_flip else [])

    def remark(self, attempt: Attempt, change: Change) -> Notice | None:
        if not isinstance(change.event, DeadEnd):
            return None
        facts = _play_before(attempt, change.event, change.after)
        return Notice(fill(str(self.dead_end), facts), "bad")

    def hints(self, attempt: Attempt, seat: Seat) -> list[Hint]:
        if attempt.table == attempt.start:
            return super().hints(attempt, seat)
        return self.later_hints(attempt, seat)

    def later_hints(self, attempt: Attempt, seat: Seat) -> list[Hint]:
        start, table = attempt.start, attempt.table
        match self.next_move(start, table, seat):
            case Play(_seat, card, pile) as play:
                answer = Hint(play_words(table, play), [card, Place(Zone.CENTRE, pile)])
                return [*self._nudge(start, table, play), answer]
            case Fill(_seat, card, slot):
                words = fill(
                    _("Pick %(card.the)s, then tap the empty space."), {"card": card_name(card)}
                )
                return [Hint(words, [card, Place(Zone.HAND, slot)])]
            case Draw():
                return [Hint(_("Tap your draw pile."), [Zone.DRAW])]
        return [Hint(_("Tap Flip."), [flip_zone(table)])]

    def taps(self, attempt: Attempt, seat: Seat) -> list[str]:
        move = self.next_move(attempt.start, attempt.table, seat)
        return taps_for(move, attempt.table, seat) if move else []

    def _nudge(self, start: Table, table: Table, play: Play) -> list[Hint]:
        """Half of the play: its pile or else its card, if that leads to no dead end."""
        seat, card, pile = play.seat, play.card, play.pile
        traps = [one for one in plays(table, seat) if self._is_trap(start, table, one)]
        if all(trap.pile != pile for trap in traps):
            words = fill(_("Look at the pile with %(top.the)s."), pair(card, table.tops[pile]))
            return [Hint(words, [Place(Zone.CENTRE, pile)])]
        if all(trap.card != card for trap in traps):
            return [Hint(fill(_("Look at your %(card)s."), {"card": card_name(card)}), [card])]
        return []

    def _is_trap(self, start: Table, table: Table, play: Play) -> bool:
        seat, after = play.seat, self._after(table, play, play.seat)
        return not self.goal(start, after, seat) and self.next_move(start, after, seat) is None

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


def taps_for(move: Move, table: Table, seat: Seat) -> list[str]:
    match move:
        case Play(_seat, card, pile):
            return [str(place_of(card, table, seat)), str(Place(Zone.CENTRE, pile))]
        case Fill(_seat, card, slot):
            return [str(place_of(card, table, seat)), str(Place(Zone.HAND, slot))]
        case Draw():
            return [str(Place(Zone.DRAW))]
    return [f"do-{Verb.FLIP}"]


def _play_before(attempt: Attempt, dead_end: DeadEnd, table: Table) -> dict[str, str]:
    """The cards of the learner's play that led to this dead end, at this table."""
    latest: dict[str, str] = {}
    blamed = latest
    for before, event, _after in attempt.history():
        match event:
            case Moved(Play(dead_end.seat, card, pile)):
                latest = pair(card, before.tops[pile])
            case DeadEnd() if before == table and event.at <= dead_end.at:
                blamed = latest
    return blamed
