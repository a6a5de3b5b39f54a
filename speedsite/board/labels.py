"""What the zones and places of a table are called, aloud and on the felt."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from speedsite.attempts.zones import Place, Zone
from speedsite.board.controls import Control, Field
from speedsite.board.words import card_name, names
from speedsite.rules.cards import BACK, Card
from speedsite.rules.layouts import FOUR_STACKS, SPIT, Layout
from speedsite.rules.table import Seat

_NAMES = {
    Zone.HAND: gettext_noop("Your hand"),
    Zone.DRAW: gettext_noop("Draw pile"),
    Zone.NORTH_HAND: gettext_noop("%(other)s's hand"),
    Zone.NORTH_DRAW: gettext_noop("%(other)s's draw pile"),
    Zone.CENTRE: gettext_noop("Centre pile"),
    Zone.SIDE: gettext_noop("Side pile"),
}
_OTHER_NAMES = {
    (FOUR_STACKS, Zone.SIDE): gettext_noop("Spares"),
    (SPIT, Zone.HAND): gettext_noop("Your stock"),
    (SPIT, Zone.DRAW): gettext_noop("Spit cards"),
    (SPIT, Zone.NORTH_HAND): gettext_noop("%(other)s's stock"),
    (SPIT, Zone.NORTH_DRAW): gettext_noop("%(other)s's spit cards"),
}


def zone_name(layout: Layout, seat: Seat, zone: Zone) -> str:
    return _(_OTHER_NAMES.get((layout, zone), _NAMES[zone])) % names(seat)


def place_label(
    layout: Layout, seat: Seat, place: Place, top: Card | None, depth: int, control: Control | None
) -> str:
    field = control.field if control else None
    numbered = place.zone in (Zone.CENTRE, Zone.SIDE) or field in (Field.CHOICE, Field.SLOT)
    name = zone_name(layout, seat, place.zone)
    if numbered and place.zone not in (Zone.DRAW, Zone.NORTH_DRAW):
        name = f"{name} {place.number + 1}"
    if top is None:
        return _("%s: empty") % name
    if top == BACK:
        return f"{name}: " + ngettext("%d card face down", "%d cards face down", depth) % depth
    card = card_name(top)
    if depth > 1 and (place.zone is not Zone.CENTRE or field is Field.CHOICE):
        card = _("%(card)s, top of %(count)d") % {"card": card, "count": depth}
    return card if field is Field.CARD else f"{name}: {card}"
