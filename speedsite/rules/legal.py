"""Which moves a seat has."""

from speedsite.rules.cards import fitting
from speedsite.rules.moves import Draw, Fill, Play
from speedsite.rules.table import NORTH, YOU, Seat, Table


def plays(table: Table, seat: Seat) -> list[Play]:
    wanted = [fitting(top, table.rules.doubles) for top in table.tops]
    return [
        Play(seat, card, pile)
        for card in table.players[seat].hand
        for pile, cards in enumerate(wanted)
        if card in cards
    ]


def can_draw(table: Table, seat: Seat) -> bool:
    player = table.players[seat]
    return bool(player.draw) and not all(player.slots) and not table.rules.layout.has_stock


def fills(table: Table, seat: Seat) -> list[Fill]:
    slots = table.players[seat].slots
    if all(slots):
        return []
    spaces = [index for index, slot in enumerate(slots) if not slot]
    return [Fill(seat, slot[0], space) for slot in slots if len(slot) > 1 for space in spaces]


def actions(table: Table, seat: Seat) -> list[Play | Draw | Fill]:
    """All that the seat can do alone: plays first, then a draw, then fills."""
    if not table.started:
        return []
    draws = [Draw(seat)] if can_draw(table, seat) else []
    return [*plays(table, seat), *draws, *fills(table, seat)]


def can_act(table: Table, seat: Seat) -> bool:
    """Whether it has any `actions`, without listing them."""
    hand, doubles = table.players[seat].hand, table.rules.doubles
    for top in table.tops:
        if not fitting(top, doubles).isdisjoint(hand):
            return True
    return table.started and (can_draw(table, seat) or bool(fills(table, seat)))


def is_stuck(table: Table) -> bool:
    return table.started and not can_act(table, YOU) and not can_act(table, NORTH)
