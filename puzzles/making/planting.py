"""Deal around a solution, as few random deals have a long chain, and change a deal a little."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from puzzles.making.recipes import Recipe
from puzzles.position.goals import Goal
from puzzles.position.positions import FIELDS, Position
from puzzles.position.shapes import DOWN, JOKER, ON_JOKER, UP, Shape, shape_of
from puzzles.position.solver import Ranks, answer_in_ranks, following
from speedsite.rules.cards import DECK, JOKERS, KING, RANK_LETTERS, RANKS, Pile, neighbours
from speedsite.rules.layouts import HAND_SIZE

KEEPS_DIRECTION = 0.6
KEEPS_PILE = 0.6
TEMPTING = 0.75
"""The share of spare cards that fit somewhere along the solution."""
TURNS = range(KING)
"""How far a pattern can be moved round the circle of ranks."""

_BY_RANK = [JOKERS[:1], *([card for card in DECK if card.rank == rank] for rank in RANKS)]


def random_shape(recipe: Recipe, rng: Random) -> Shape:
    length, paths, pile = rng.choice(recipe.lengths), [""] * recipe.piles, 0
    joker_at = rng.randrange(1, length - 1) if recipe.has_joker else None
    for index in range(length):
        if rng.random() > KEEPS_PILE and not paths[pile].endswith(JOKER):
            pile = (pile + rng.randrange(1, recipe.piles)) % recipe.piles
        last = paths[pile][-1:]
        if index == joker_at or last == JOKER:
            paths[pile] += ON_JOKER if last == JOKER else JOKER
        elif last in (UP, DOWN):
            paths[pile] += UP if (last == UP) == (rng.random() < KEEPS_DIRECTION) else DOWN
        else:
            paths[pile] += rng.choice((UP, DOWN))
    return shape_of(paths)


def plant(recipe: Recipe, shape: Shape, rng: Random) -> Position | None:
    """A deal in which a chain of that shape can be played. None if the deck runs out of a rank."""
    piles = rng.choices(RANKS, k=recipe.piles)
    north = tuple(rng.choices(RANKS, k=recipe.north))
    chain, tops = _chain(shape, piles, north if recipe.goal.north_answers else (), rng)
    if recipe.goal is Goal.SHUT_OUT:
        shut_out = [rank for rank in RANKS if not any(rank in following()[top] for top in tops)]
        north = tuple(rng.sample(shut_out, recipe.north))
    passed = [rank for rank in piles + chain if rank]

    def spare() -> int:
        if rng.random() > TEMPTING:
            return rng.choice(RANKS)
        return rng.choice(neighbours(rng.choice(passed)))

    size = len(chain) if recipe.goal.is_going_out else HAND_SIZE + rng.choice(recipe.draws)
    size = max(size, len(chain))
    choices: list[int] = []
    if recipe.choices:
        choices = [chain[missing := rng.randrange(1, len(chain) - 1)]]
        while len(choices) < recipe.choices:
            choices = list(dict.fromkeys([*choices, spare()]))
        rng.shuffle(choices)
    # Each card must have been drawn by the time it is played.
    dealt: list[int | None] = [None] * (size - bool(choices))
    held = HAND_SIZE - bool(choices)
    for index, rank in enumerate(chain):
        if not (choices and index == missing):
            free = [place for place, one in enumerate(dealt[: held + index]) if one is None]
            dealt[rng.choice(free)] = rank
    own = [spare() if rank is None else rank for rank in dealt]
    ranks = [*own, *piles, *north, *choices]
    if any(ranks.count(rank) > len(_BY_RANK[rank]) for rank in set(ranks)):
        return None
    return _suited(recipe.goal, rng, own[:held], piles, own[held:], list(north), choices)


def _chain(
    shape: Shape, piles: list[int], north: Ranks, rng: Random
) -> tuple[list[int], list[int]]:
    """The ranks played, and the tops that they leave."""
    paths = [*shape, *[""] * (len(piles) - len(shape))]
    rng.shuffle(paths)
    order = [pile for pile, path in enumerate(paths) for _step in path]
    rng.shuffle(order)
    steps, tops, chain = [iter(path) for path in paths], piles.copy(), []
    for pile in order:
        step = next(steps[pile])
        if step in (UP, DOWN):
            tops[pile] = neighbours(tops[pile])[step == UP]
        else:
            tops[pile] = 0 if step == JOKER else rng.choice(RANKS)
        chain.append(tops[pile])
        north = north and answer_in_ranks(tops, north)
    return chain, tops


def _suited(goal: Goal, rng: Random, *zones: list[int]) -> Position:
    left = [list(cards) for cards in _BY_RANK]

    def suited(zone: list[int]) -> Pile:
        return tuple([left[rank].pop(int(rng.random() * len(left[rank]))) for rank in zone])

    hand, piles, draw, north, choices = map(suited, zones)
    return Position(hand, piles, draw, north, choices, goal)


def pattern_of(position: Position) -> str:
    return "/".join("".join(card[0] for card in getattr(position, name)) for name in FIELDS)


def from_pattern(pattern: str, goal: Goal, rng: Random, turns: Sequence[int] = TURNS) -> Position:
    """Turned some way round the circle of ranks, and given suits."""
    turn = rng.choice(turns)
    ranks = {letter: (index + turn) % KING + 1 for index, letter in enumerate(RANK_LETTERS)}
    zones = ([ranks.get(letter, 0) for letter in zone] for zone in pattern.split("/"))
    return _suited(goal, rng, *zones)


def altered(position: Position, rng: Random) -> Position:
    """The same deal with a card replaced by a tempting one, or with some changing places."""
    own, piles, north = [*position.hand, *position.draw], position.piles, position.north
    held, roll, index = len(position.hand), rng.random(), rng.randrange(len(own))
    if roll < 0.45 and own[index].rank:
        used = {*own, *piles, *north, *position.choices}
        near = rng.choice([card.rank for card in (*own, *piles, *piles) if card.rank])
        unused = [card for card in _BY_RANK[rng.choice(neighbours(near))] if card not in used]
        own[index] = rng.choice(unused or [own[index]])
    elif roll < 0.55:
        piles, north = tuple(rng.sample(piles, len(piles))), tuple(rng.sample(north, len(north)))
    else:
        other = rng.randrange(held) if index < held else index - 1
        own[index], own[other] = own[other], own[index]
    hand, draw = tuple(own[:held]), tuple(own[held:])
    return replace(position, hand=hand, piles=piles, draw=draw, north=north)
