"""Each format's rules again, with no solver: every line of play, tried through the engine."""

from functools import cache
from typing import NamedTuple

from speedsite.rules.engine import apply
from speedsite.rules.layouts import FOUR_STACKS, STANDARD, Rules
from speedsite.rules.legal import plays
from speedsite.rules.notation import position
from speedsite.rules.table import NORTH, YOU


def tables_of(puzzle):
    """One for each card that could be chosen."""
    rules = Rules(FOUR_STACKS) if len(puzzle.piles) == 4 else STANDARD
    zones = {"draw": " ".join(puzzle.draw), "north": " ".join(puzzle.north), "rules": rules}
    hands = [(pick, *puzzle.hand) for pick in puzzle.choices] or [puzzle.hand]
    return [position(" ".join(hand), " ".join(puzzle.piles), **zones) for hand in hands]


def options(goal, table):
    return [] if goal == "race" and not table.north.hand else plays(table, YOU)


def after(goal, table, play):
    table = apply(table, play)
    if goal == "race" and table.you.hand and (replies := plays(table, NORTH)):
        order = table.north.hand.index
        table = apply(table, min(replies, key=lambda reply: (order(reply.card), reply.pile)))
    # The cards underneath change nothing, and without them more tables are seen to be the same.
    return table._replace(centre=tuple(pile[:1] for pile in table.centre))


def score(goal, end):
    if goal in ("chain", "missing-card"):
        return end.you.played
    return int(not end.you.hand or (goal == "shut-out" and not plays(end, NORTH)))


def every_end(goal, table, chance=1.0):
    """The last table of each line, and its chance for a player who chooses at random."""
    if not (legal := options(goal, table)):
        yield table, chance
    for play in legal:
        yield from every_end(goal, after(goal, table, play), chance / len(legal))


class Solutions(NamedTuple):
    best: int
    shapes: set
    key_moves: set
    """The plays, as two ranks, that all of them make. None stands for any top card."""


@cache
def solutions(puzzle):
    goal, known = puzzle.goal, {}

    def search(table):
        # A card's suit and its place in the hand change nothing, and a year is slow without this.
        hand, tops = (tuple(card.rank for card in cards) for cards in (table.you.hand, table.tops))
        key = (tuple(sorted(hand)), tops, table.you.draw, table.you.played, table.north.hand)
        if key not in known:
            known[key] = try_each_play(table)
        return known[key]

    def try_each_play(table):
        if not (legal := options(goal, table)):
            return score(goal, table), {((),) * len(table.centre)}, set()
        found = [(play, *search(after(goal, table, play))) for play in legal]
        best = max(value for _play, value, *_rest in found)
        paths, needed = set(), []
        for play, value, later, moves in found:
            if value == best and value:
                card, top, at = play.card.rank, table.tops[play.pile].rank, play.pile
                step = (card - top) % 13 if card and top else 0 if top else 99
                paths |= {(*one[:at], (step, *one[at]), *one[at + 1 :]) for one in later}
                needed.append(moves | {(card, top), (card, None)})
        return best, paths, set.intersection(*needed) if needed else set()

    found = [search(table) for table in tables_of(puzzle)]
    best = max(one[0] for one in found)
    right = [one for one in found if one[0] == best]
    shapes = {tuple(sorted(filter(None, paths))) for one in right for paths in one[1]}
    return Solutions(best, shapes, set.intersection(*(one[2] for one in right)))


def _is_up(table, play):
    return play.card.rank == table.tops[play.pile].rank % 13 + 1


RULES = {
    "leftmost": lambda table, legal, last: legal[0],
    "rightmost": lambda table, legal, last: legal[-1],
    "left pile": lambda table, legal, last: min(legal, key=lambda play: play.pile),
    "right pile": lambda table, legal, last: max(legal, key=lambda play: play.pile),
    "highest": lambda table, legal, last: max(legal, key=lambda play: play.card.rank),
    "lowest": lambda table, legal, last: min(legal, key=lambda play: play.card.rank),
    "up": lambda table, legal, last: max(legal, key=lambda play: _is_up(table, play)),
    "down": lambda table, legal, last: min(legal, key=lambda play: _is_up(table, play)),
    "same pile": lambda table, legal, last: max(legal, key=lambda play: play.pile == last),
    "other pile": lambda table, legal, last: min(legal, key=lambda play: play.pile == last),
}


def faults_of(puzzle, *, looking_ahead):
    """The names of the easy ways of playing that solve it, even given the right missing card."""
    goal, best = puzzle.goal, solutions(puzzle).best

    def solves(table, rule, looks):
        last = None
        while legal := options(goal, table):
            if looks:
                seen = [looks(len(options(goal, after(goal, table, play)))) for play in legal]
                legal = [play for play, one in zip(legal, seen, strict=True) if one == max(seen)]
            play = rule(table, legal, last)
            table, last = after(goal, table, play), play.pile
        return score(goal, table) == best

    ways = (
        {"": None, "most plays next": int, "any play next": bool} if looking_ahead else {"": None}
    )
    return [
        (name, way)
        for table in tables_of(puzzle)
        for name, rule in RULES.items()
        for way, looks in ways.items()
        if solves(table, rule, looks)
    ]
