"""What a round's log says about the learner's play."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from puzzles.activity import Puzzle
from puzzles.positions import Position
from puzzles.solver import Solver
from speedsite.attempts.events import Kind
from speedsite.attempts.mistakes import Mistake, overlooked
from speedsite.attempts.models import Attempt
from speedsite.board.replay import Frame
from speedsite.rules.legal import plays
from speedsite.rules.moves import Flip, Play
from speedsite.rules.table import YOU, Table
from tutorial.games.chains import hand_alone, without_refill

FEWEST_TIMINGS = 3
MOST_MOMENTS = 3


class Spot(NamedTuple):
    ms: int
    """From when a play was there, or from the learner's last move, until they made it."""
    pile: int
    is_ace_link: bool


class Moment(NamedTuple):
    frame: int
    table: Table
    played: Play
    got: int
    best: list[Play]

    @property
    def puzzle(self) -> Puzzle | None:
        """Only two piles under standard rules make a puzzle."""
        alone = hand_alone(self.table, YOU)
        is_standard = not (self.table.rules.doubles or self.table.rules.layout.has_stock)
        if (
            is_standard
            and len(alone.tops) == 2
            and all(c.rank for c in alone.you.hand + alone.tops)
        ):
            return Puzzle(Position(alone.you.hand, alone.tops))
        return None


class Tip(NamedTuple):
    text: str
    url: str


def spot_times(attempt: Attempt) -> list[Spot]:
    spots = []
    since = 0 if plays(attempt.start, YOU) else None
    for before, event, after in attempt.history():
        if event.kind not in (Kind.MOVE, Kind.RESET):
            continue
        if event.kind is Kind.RESET or event.text.startswith("you"):
            move = event.move if event.kind is Kind.MOVE else None
            if isinstance(move, Play) and since is not None and event.at > since:
                link = overlooked(move.card, before.tops[move.pile]) is not Mistake.MISSED_FIT
                spots.append(Spot(event.at - since, move.pile, link))
            since = None
        if not plays(after, YOU):
            since = None
        elif since is None:
            since = event.at
    return spots


def typical_ms(spots: Sequence[Spot]) -> int | None:
    return round(median(spot.ms for spot in spots)) if len(spots) >= FEWEST_TIMINGS else None


def longest_chain(attempt: Attempt) -> int:
    """The most plays in a row, with no play of North's and no flip between."""
    longest = run = 0
    for move in (event.move for event in attempt.events if event.kind is Kind.MOVE):
        if isinstance(move, Play | Flip):
            run = run + 1 if isinstance(move, Play) and move.seat is YOU else 0
            longest = max(longest, run)
    return longest


def missed_chains(frames: Sequence[Frame]) -> list[Moment]:
    """The costliest plays that cut short a chain lying in plain sight, in the order they came."""
    moments = []
    for index, (before, frame) in enumerate(pairwise(frames)):
        if isinstance(frame.move, Play) and frame.move.seat is YOU:
            alone = hand_alone(before.table, YOU)
            solver = Solver(alone)
            got = 1 + solver.solve(without_refill(alone, frame.move)).best
            if got < solver.solve(alone).best:
                best = solver.best_chain(alone)
                moments.append(Moment(index, before.table, frame.move, got, best))
    costliest = sorted(moments, key=lambda moment: moment.got - len(moment.best))
    return sorted(costliest[:MOST_MOMENTS], key=lambda moment: moment.frame)


def races_lost(attempt: Attempt) -> int:
    return sum(event.kind is Kind.RACE for event in attempt.events)


def best_tip(attempt: Attempt, moments: Sequence[Moment]) -> Tip:
    """Rules come before tactics, and tactics before speed."""
    rules = {
        Mistake.TOO_FAR: _("Check before you tap: just one higher or one lower."),
        Mistake.SAME_RANK: _("The same rank does not fit. Look one up and one down."),
        Mistake.KING_ACE: _("King and ace are neighbours. Look for them."),
        Mistake.ACE_TWO: _("Ace and 2 are neighbours. Look for them."),
        Mistake.HAND_FULL: _("Draw only when your hand has a gap."),
        Mistake.SPACE: _("Fill a space from a pile that has more cards under its top."),
    }
    for slip, count in Counter(attempt.mistakes).most_common():
        if count >= 2 and slip in rules:
            return Tip(rules[slip], slip.url)
    spots = spot_times(attempt)
    typical = typical_ms(spots)
    links = [spot.ms for spot in spots if spot.is_ace_link]
    if typical and len(links) >= 2 and median(links) > 1.5 * typical:
        return Tip(_("Aces took you longer to spot. They fit kings and 2s."), Mistake.KING_ACE.url)
    if len(moments) >= 2:
        text = _("When two cards fit, play the one that starts a longer chain.")
        return Tip(text, Mistake.SHORT_CHAIN.url)
    if len(spots) >= 8 and max(Counter(spot.pile for spot in spots).values()) >= 0.8 * len(spots):
        return _tip(_("You used one pile nearly all the time. Watch the others too."), "both-piles")
    if races_lost(attempt) >= 2:
        return _tip(_("North beat you to some piles. Think what North may do next."), "watch-north")
    return _tip(_("While you wait, look for cards in a row. Then play them fast."), "first-chain")


def _tip(text: str, step: str) -> Tip:
    return Tip(text, reverse("step", args=["chains", step]))
