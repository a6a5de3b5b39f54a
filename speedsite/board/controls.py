"""What tapping a place does, and the key that does the same."""

from enum import StrEnum
from typing import NamedTuple

from speedsite.attempts.actions import Verb
from speedsite.attempts.scene import Mode, Scene
from speedsite.attempts.zones import Place, Zone
from speedsite.rules.cards import Card
from speedsite.rules.legal import can_draw
from speedsite.rules.table import Seat, Table

# Neighbours that look like no rank. N is passed over, because it means Next.
PILE_KEYS = {2: "CV", 4: "CVBM"}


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


def control_of(
    table: Table, seat: Seat, scene: Scene, place: Place, top: Card | None
) -> Control | None:
    zone, number = place
    match scene.mode, zone:
        case (Mode.POINT, _) | (Mode.PICK, Zone.CENTRE):
            return Control(Field.CHOICE, str(place))
        case Mode.PICK, Zone.HAND if top:
            return Control(Field.CARD, top, str(number + 1), "checkbox")
        case Mode.PLAY, Zone.HAND if top:
            only_pile = scene.one_tap.get(top)
            return Control(Field.CARD, top, str(number + 1), "radio", only_pile=only_pile)
        case Mode.PLAY, Zone.HAND if table.rules.layout.has_stock:
            return Control(Field.SLOT, str(number), str(number + 1))
        case Mode.PLAY, _ if zone is flip_zone(table) and scene.offers(Verb.FLIP):
            return Control(Field.DO, Verb.FLIP)
        case Mode.PLAY, Zone.CENTRE:
            return Control(Field.PILE, str(number), PILE_KEYS[len(table.centre)][number])
        case Mode.PLAY, Zone.DRAW if table.rules.draw_one:
            offered = Verb.DRAW if can_draw(table, seat) else None
            return Control(Field.DO, Verb.DRAW, "D", action=offered)
    return None
