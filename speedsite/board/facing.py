"""The controls of a table that lies between two people, each with a side of the keyboard."""

from speedsite.attempts.log.zones import Place, Zone
from speedsite.board.controls import Control, Field, Offer, control_of
from speedsite.rules.cards import Card

_NEAR_PILE_KEYS = {2: "CV", 4: "ZXCV"}
_FAR_PILE_KEYS = {2: "IO", 4: "YUIO"}
_FAR_KEYS = {Zone.NORTH_HAND: "67890", Zone.NORTH_DRAW: "L"}
_FROM_ACROSS = {Zone.NORTH_HAND: Zone.HAND, Zone.NORTH_DRAW: Zone.DRAW}


def shared_control_of(
    near: Offer, far: Offer, place: Place, top: Card | None, only_pile: int | None
) -> Control | None:
    zone, number = place
    if zone in _FROM_ACROSS:
        theirs = control_of(far, Place(_FROM_ACROSS[zone], number), top, only_pile)
        return theirs and theirs._replace(key=theirs.key and _FAR_KEYS[zone][number], far=True)
    # Nobody could tell whose tap it was.
    if zone is Zone.SIDE:
        return None
    own = control_of(near, place, top, only_pile)
    if own and own.field is Field.PILE:
        piles = near.piles
        return own._replace(
            key=_NEAR_PILE_KEYS[piles][number], far_key=_FAR_PILE_KEYS[piles][number]
        )
    return own
