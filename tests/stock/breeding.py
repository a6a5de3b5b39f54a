"""Easy's dailies need nearly every shape that so few cards allow, and some are very rare.

So the best deal met for each shape is kept, sound or not, and new deals are bred from those.
"""

from random import Random
from typing import NamedTuple

from puzzles.making.generator import SOUND, flaws_of
from puzzles.making.planting import from_pattern, pattern_of, plant, random_shape
from puzzles.position.shapes import DOWN, UP, shape_of, shapes_of
from speedsite.rules.cards import RANK_LETTERS
from speedsite.rules.layouts import HAND_SIZE
from tests.stock.shelf import turns_well

EASING_TRIES = 5000
"""The first sound deal of a shape is seldom its easiest."""
_FLIP = str.maketrans(UP + DOWN, DOWN + UP)
_BADLY_TURNED = (0, 0, 1)


class _Deal(NamedTuple):
    flaws: tuple
    hardness: float
    pattern: str


def bred(recipe, rng, count, shelf):
    """That many sound patterns with one shape each, not counting mirror images."""
    first, best = _any_deal(recipe, rng), {}

    def breed_from(patterns):
        pattern = rng.choice(patterns)
        for _change in range(rng.randint(1, 3)):
            pattern = _changed(pattern, recipe, rng)
        shape, deal = _judged(pattern, recipe)
        if deal and shape not in shelf.taken and deal[:2] <= best.get(shape, deal)[:2]:
            best[shape] = deal

    def sound():
        return [deal.pattern for deal in sorted(best.values()) if deal.flaws == SOUND]

    while len(sound()) < count:
        breed_from([first, *(deal.pattern for deal in best.values())])
    for _try in range(EASING_TRIES):
        breed_from(sound())
    return [pattern for pattern in sound()[:count] if shelf.accepts(pattern, recipe.goal)]


def _judged(pattern, recipe):
    """A pattern and its mirror image are filed under the lesser of their two shapes."""
    if max(map(pattern.count, RANK_LETTERS)) > 3:
        return None, None
    position = from_pattern(pattern, recipe.goal, Random(0), [0])
    flaws = flaws_of(position, recipe)
    if flaws[0] or len(shapes := shapes_of(position)) > 1:
        return None, None
    (shape,) = shapes
    mirror = shape_of(path.translate(_FLIP) for path in shape)
    if shape == mirror:
        return None, None
    if flaws == SOUND and not turns_well(pattern, recipe.goal):
        flaws = _BADLY_TURNED
    # Of two sound deals, the luckier suits a small child.
    return min(shape, mirror), _Deal(flaws, -position.solution.luck * (flaws == SOUND), pattern)


def _any_deal(recipe, rng):
    while not (position := plant(recipe, random_shape(recipe, rng), rng)):
        pass
    return pattern_of(position)


def _changed(pattern, recipe, rng):
    hand, piles, draw, *_none = pattern.split("/")
    cards, roll = [*piles, *hand, *draw], rng.random()
    near = RANK_LETTERS.index(rng.choice(cards)) + rng.choice((-1, 1))
    tempting = RANK_LETTERS[near % len(RANK_LETTERS)]
    if roll < 0.5:
        cards[rng.randrange(len(cards))] = tempting if roll < 0.35 else rng.choice(RANK_LETTERS)
    elif roll < 0.9:
        first, second = rng.sample(range(len(cards)), 2)
        cards[first], cards[second] = cards[second], cards[first]
    else:
        cards = [*cards, tempting][: len(piles) + HAND_SIZE + rng.choice(recipe.draws)]
    own = "".join(cards[len(piles) :])
    return f"{own[:HAND_SIZE]}/{''.join(cards[: len(piles)])}/{own[HAND_SIZE:]}//"
