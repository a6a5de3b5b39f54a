"""What tapping a place does, and the key that does the same."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from speedsite.attempts.contract.actions import Verb
from speedsite.attempts.contract.scene import Mode, Scene
from speedsite.attempts.log.zones import Place, Zone
from speedsite.rules.cards import Card
from speedsite.rules.legal import can_draw
from speedsite.rules.table import Seat, Table

# Neighbours that look like no rank. N is passed over, because it means Next.
PILE_KEYS = {1: "C", 2: "CV", 4: "CVBM"}


class Field(StrEnum):
    """The fields of the board's form that a place can post."""

    CARD = "card"
    PILE = "pile"
    SLOT = "slot"
    CHOICE = "choice"
    DO = "do"


class Control(NamedTuple):
    field: Field
    value: str
    key: str = ""
    input_type: str = ""
    """For a card. Any other place is a button."""
    action: Verb | None = None
    """Set while that action is on offer."""
    only_pile: int | None = None
    far: bool = False
    """Whether it belongs to the person across the device."""
    far_key: str = ""
    """That person's key for a pile that both play on."""


def flip_zone(table: Table) -> Zone:
    """Where the cards lie that a flip would turn up."""
    if table.rules.layout.has_stock:
        return Zone.DRAW
    return Zone.SIDE if table.started else Zone.CENTRE


class Offer(Struct, frozen=True):
    """What one player can do by tapping. It stays the same over most moves."""

    mode: Mode
    has_stock: bool
    piles: int
    flip_in: Zone | None
    draws_by_hand: bool
    can_draw: bool


def offer_to(seat: Seat, table: Table, scene: Scene) -> Offer:
    return Offer(
        scene.mode,
        table.rules.layout.has_stock,
        len(table.centre),
        flip_zone(table) if scene.offers(Verb.FLIP) else None,
        table.rules.draw_one,
        table.rules.draw_one and can_draw(table, seat),
    )


@lru_cache(maxsize=2048)
def control_of(
    offer: Offer, place: Place, top: Card | None, only_pile: int | None
) -> Control | None:
    zone, number = place
    match offer.mode, zone:
        case Mode.PLAY, Zone.HAND if top:
            return Control(Field.CARD, top, str(number + 1), "radio", only_pile=only_pile)
        case Mode.PLAY, Zone.HAND if offer.has_stock:
            return Control(Field.SLOT, str(number), str(number + 1))
        case Mode.PLAY, offer.flip_in:
            return Control(Field.DO, Verb.FLIP)
        case Mode.PLAY, Zone.CENTRE:
            return Control(Field.PILE, str(number), PILE_KEYS[offer.piles][number])
        case Mode.PLAY, Zone.DRAW if offer.draws_by_hand:
            return Control(Field.DO, Verb.DRAW, "D", action=Verb.DRAW if offer.can_draw else None)
        case (Mode.POINT, _) | (Mode.PICK, Zone.CENTRE):
            return Control(Field.CHOICE, str(place))
        case Mode.PICK, Zone.HAND if top:
            return Control(Field.CARD, top, str(number + 1), "checkbox")
    return None
