from contextlib import suppress
from itertools import product

from speedsite.rules.layouts import LAYOUTS, MixError, Rules


def every_mix():
    mixes = []
    for layout, *switches, timer in product(LAYOUTS.values(), *[(False, True)] * 4, (None, 60)):
        with suppress(MixError):
            mixes.append(Rules(layout, *switches, timer=timer))
    return mixes


def all_cards(table):
    piles = [*table.centre, *table.side]
    for player in table.players:
        piles += [*player.slots, player.draw]
    return sorted(card for pile in piles for card in pile)
