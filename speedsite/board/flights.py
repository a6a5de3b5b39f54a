"""Which cards travel where, for the script that moves them."""

from collections.abc import Callable, Iterable

from speedsite.board.places import zones_of
from speedsite.rules.cards import BACK, Card
from speedsite.rules.table import Table

MOST_IN_THE_AIR = 12


def flights(changes: Iterable[tuple[Table, Table]], seen: Callable[[Table], Table]) -> str:
    """One beat for each change, split by "|". Each flight in it is "card:from:to".

    A card that turns face up on the way adds ":turn". One that lands face down is "back".
    """
    return "|".join(_beat(before, after, seen) for before, after in changes if before is not after)


def _beat(before: Table, after: Table, seen: Callable[[Table], Table]) -> str:
    old_zones, new_zones = zones_of(before), zones_of(after)
    old_seen, new_seen = zones_of(seen(before)), zones_of(seen(after))
    origins: dict[Card, tuple[str, bool]] = {}
    arrivals: list[tuple[Card, str, bool]] = []
    for zone, piles in new_zones.items():
        for index, (old, new) in enumerate(zip(old_zones[zone], piles, strict=True)):
            if old == new and (before.started == after.started or zone != "centre"):
                continue
            place = f"{zone}-{index}"
            for card, face in zip(old, old_seen[zone][index], strict=True):
                origins[card] = (place, face != BACK)
            for card, face in zip(new[::-1], new_seen[zone][index][::-1], strict=True):
                if card not in old or (face != BACK and not origins[card][1]):
                    arrivals.append((card, place, face != BACK))
    legs = []
    for card, place, lands_face_up in sorted(arrivals, key=lambda one: one[2])[-MOST_IN_THE_AIR:]:
        origin, was_face_up = origins.get(card, ("deck", False))
        turn = ":turn" if lands_face_up and not was_face_up else ""
        legs.append(f"{card if lands_face_up else 'back'}:{origin}:{place}{turn}")
    return " ".join(legs)
