"""What a round's log says about one seat's play."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from statistics import median
from typing import NamedTuple

from django.utils.translation import gettext as _

from puzzles.play.activity import Puzzle
from puzzles.position.positions import Position
from puzzles.position.solver import Solver
from speedsite.attempts.log.events import Change, LostRace, Moved
from speedsite.attempts.log.mistakes import Mistake
from speedsite.attempts.models import Participant
from speedsite.board.nouns import names
from speedsite.board.replay import Frame
from speedsite.languages.grammar import fill
from speedsite.rules.engine import apply
from speedsite.rules.layouts import Rules
from speedsite.rules.moves import Play
from speedsite.rules.table import Seat, Table
from tutorial.games.readings import chain_lengths, hand_alone, spot_times, typical_ms

MOST_MOMENTS = 3
FEWEST_PLAYS_FOR_A_HABIT = 8


class Tactic(Enum):
    """What the coach may advise when no rule was broken. A step says that it teaches one."""

    CHAINS = auto()
    BOTH_PILES = auto()
    THINKING_AHEAD = auto()


class Moment(NamedTuple):
    frame: int
    """The one just before the play."""
    table: Table
    played: Play
    got: int
    """The chain really played from there."""
    best: list[Play]

    @property
    def alone(self) -> Table:
        return hand_alone(self.table, self.played.seat)

    @property
    def puzzle(self) -> Puzzle | None:
        """Only two piles under standard rules make a puzzle."""
        hand, tops = self.table.players[self.played.seat].hand, self.table.tops
        is_standard = not (self.table.rules.doubles or self.table.rules.layout.has_stock)
        if is_standard and len(tops) == 2 and all(card.rank for card in hand + tops):
            return Puzzle(Position(hand, tops))
        return None


class Tip(NamedTuple):
    text: str
    about: Mistake | Tactic


class Review:
    def __init__(self, participant: Participant, frames: Sequence[Frame], rival: str = "") -> None:
        self.participant, self.rival, seat = participant, rival, participant.seat
        events = [frame.change.event for frame in frames if frame.change]
        moves = (event.move for event in events if isinstance(event, Moved))
        self.plays = [move for move in moves if isinstance(move, Play) and move.seat is seat]
        self.longest_chain = max(chain_lengths(events, seat))
        self.races_lost = sum(
            isinstance(event, LostRace) and event.seat is seat for event in events
        )
        self.wrong_tries = Counter(filter(None, (frame.mistake for frame in frames)))
        self.moments = missed_chains(frames, seat)

    @property
    def tip(self) -> Tip:
        """Rules come before tactics, and tactics before speed."""
        attempt, seat = self.participant.attempt, self.participant.seat
        rules = _rules_in_words(attempt.table.rules)
        for mistake, count in self.wrong_tries.most_common():
            if count >= 2 and mistake in rules:
                return Tip(rules[mistake], mistake)
        spots = spot_times(attempt, seat)
        typical, links = typical_ms(spots), [spot.ms for spot in spots if spot.is_ace_link]
        if typical and len(links) >= 2 and median(links) > 1.5 * typical:
            return Tip(_("Aces took you longer to spot. They fit kings and 2s."), Mistake.KING_ACE)
        if len(self.moments) >= 2:
            text = _("When two cards fit, play the one that starts a longer chain.")
            return Tip(text, Mistake.SHORT_CHAIN)
        if self._kept_to_one_pile():
            text = _("You used one pile nearly all the time. Watch every pile.")
            return Tip(text, Tactic.BOTH_PILES)
        if self.races_lost >= 2:
            text = _("%(other)s won some races to a pile. Think what they may do next.")
            return Tip(fill(text, names(seat, self.rival)), Tactic.THINKING_AHEAD)
        text = _("While you wait, look for cards in a row. Then play them fast.")
        return Tip(text, Tactic.CHAINS)

    def _kept_to_one_pile(self) -> bool:
        # Late in a game of Spit there is only one.
        had_a_choice = sum(map(bool, self.participant.attempt.table.centre)) > 1
        if not had_a_choice or len(self.plays) < FEWEST_PLAYS_FOR_A_HABIT:
            return False
        return max(Counter(play.pile for play in self.plays).values()) >= 0.8 * len(self.plays)


def missed_chains(frames: Sequence[Frame], seat: Seat) -> list[Moment]:
    """The costliest plays that cut short a chain lying in plain sight, in the order they came."""
    changes = [frame.change for frame in frames if frame.change]
    moments = []
    for index, change in enumerate(changes):
        match change:
            case Change(before, Moved(Play(mover) as play)) if mover is seat:
                alone = hand_alone(before, seat)
                solver = Solver(alone, seat)
                best = solver.solve(alone).best
                # A drawn card may have carried the chain on after all.
                got = chain_lengths((later.event for later in changes[index:]), seat)[0]
                if max(got, 1 + solver.solve(apply(alone, play)).best) < best:
                    moments.append(Moment(index, before, play, got, solver.best_chain(alone)))
    costliest = sorted(moments, key=lambda moment: moment.got - len(moment.best))
    return sorted(costliest[:MOST_MOMENTS], key=lambda moment: moment.frame)


def _rules_in_words(rules: Rules) -> dict[Mistake, str]:
    return {
        Mistake.TOO_FAR: (
            _("Check before you tap: one higher, one lower, or the same.")
            if rules.doubles
            else _("Check before you tap: just one higher or one lower.")
        ),
        Mistake.SAME_RANK: _("The same rank does not fit. Look one up and one down."),
        Mistake.KING_ACE: _("King and ace are neighbours. Look for them."),
        Mistake.ACE_TWO: _("Ace and 2 are neighbours. Look for them."),
        Mistake.HAND_FULL: _("Draw only when your hand has a gap."),
        Mistake.SPACE: _("Fill a space from a pile that has more cards under its top."),
    }
