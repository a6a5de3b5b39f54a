"""Tables on which exactly one card fits, and the order in which the facts are asked."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from puzzles.drill.facts import FACTS, Fact
from puzzles.drill.kinds import DrillKind
from speedsite.rules.cards import DECK, RANKS, Card, neighbours
from speedsite.rules.layouts import HAND_SIZE
from speedsite.rules.notation import position
from speedsite.rules.table import Table

SMALL_HAND = 3


class Question(NamedTuple):
    """A table that takes one tap."""

    hand: str
    centre: str
    fact: int | None
    """None for the first of two plays in a row, which is not measured."""

    @property
    def table(self) -> Table:
        return position(self.hand, self.centre)


def round_of_facts(extras: Sequence[int], rng: Random) -> list[int]:
    """Every rank comes before any comes again, so that even a short run meets them all."""
    firsts = [Fact(top, rng.random() < 0.5) for top in rng.sample(RANKS, len(RANKS))]
    seconds = [Fact(top, not is_up) for top, is_up in rng.sample(firsts, len(firsts))]
    order = [FACTS.index(fact) for fact in (*firsts, *seconds)]
    for extra in extras:
        # Straight after itself, a fact would be remembered and not worked out.
        apart = [at for at in range(1, len(order)) if extra not in order[at - 1 : at + 1]]
        order.insert(rng.choice(apart), extra)
    return order


def turn_for(kind: DrillKind, index: int, rng: Random) -> list[Question]:
    fact, deck = FACTS[index], rng.sample(DECK, len(DECK))

    def take(ranks: Collection[int]) -> Card:
        return deck.pop(next(at for at, card in enumerate(deck) if card.rank in ranks))

    top, answer = take([fact.top]), take([fact.answer])
    centre, under = [top], None
    if kind is DrillKind.NEXT_CARD:
        under = take(neighbours(top.rank))
    tops = [top, under] if under else [top]
    if kind.is_timed:
        # Neither card that is to be played may fit the other pile as well.
        centre.insert(
            rng.randrange(2), idle := take(_clear_of([answer, top] if under else [answer]))
        )
        tops.append(idle)
    size = HAND_SIZE if kind.is_timed else SMALL_HAND
    hand = rng.sample([answer, *(take(_clear_of(tops)) for _ in range(size - 1))], size)
    question = Question(" ".join(hand), " ".join(centre), index)
    if under is None:
        return [question]
    # Before the first play, its card is in the place of the one that is then drawn.
    drawn = rng.choice([card for card in hand if card != answer])
    first = Question(question.hand.replace(drawn, top), question.centre.replace(top, under), None)
    return [first, question]


def _clear_of(cards: Sequence[Card]) -> set[int]:
    return set(RANKS).difference(*(neighbours(card.rank) for card in cards))
