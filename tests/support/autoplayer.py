"""The one automatic player. It knows only what a person sees, and imports nothing of the site."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

RANKS = "A23456789TJQK"
BUTTONS = ("start", "resume", "flip", "invite")


class View(NamedTuple):
    hand: Sequence[str]
    tops: Sequence[str | None]
    """The card that shows on each centre pile, if one does."""
    actions: Sequence[str] = ()
    spaces: Sequence[int] = ()
    """In Spit, the empty places."""
    deep: Sequence[str] = ()
    """In Spit, the cards that lie on others."""
    to_take: Sequence[int] = ()
    """In Spit, the sizes of the centre piles when one must be taken."""
    doubles: bool = False


def fits(card, top, doubles=False):
    if "X" in (card[0], top[0]):
        return True
    apart = (RANKS.index(card[0]) - RANKS.index(top[0])) % 13
    return apart in (1, 12) or (doubles and apart == 0)


def plays(view):
    return [
        (card, pile)
        for card in view.hand
        for pile, top in enumerate(view.tops)
        if top and fits(card, top, view.doubles)
    ]


def next_move(view, pick=itemgetter(0)):
    """The form of a sensible move, or None to wait. `pick` chooses among moves of one kind."""
    if view.to_take:
        return {"choice": view.to_take.index(min(view.to_take))}
    for moves in (
        [{"card": card, "pile": pile, "seen": view.tops[pile]} for card, pile in plays(view)],
        [{"do": "draw"}] if "draw" in view.actions else [],
        [{"card": card, "slot": slot} for card in view.deep for slot in view.spaces],
    ):
        if moves and not {"start", "resume"} & set(view.actions):
            return pick(moves)
    return next(({"do": button} for button in BUTTONS if button in view.actions), None)
