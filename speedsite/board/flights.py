"""Which cards travel where, for the script that moves them."""

from collections.abc import Callable, Iterable, Iterator

import msgspec

from speedsite.attempts.log.zones import Place, Zone, places_in, zones_of
from speedsite.rules.cards import BACK, Card, Pile
from speedsite.rules.table import Seat, Table

MOST_IN_THE_AIR = 12
MOST_BEATS = 6

Seen = Callable[[Table, Seat], Table]


class Flight(msgspec.Struct, omit_defaults=True):
    to: str
    origin: str = "deck"
    """These two are the ids of places on the page."""
    card: str | None = None
    """None if it lands face down."""
    turns: bool = False


def flights(changes: Iterable[tuple[Table, Table]], seat: Seat, seen: Seen) -> str:
    """As JSON: a beat for each of the latest changes, each with the flights that go together."""
    moves = [(before, after) for before, after in changes if before is not after]
    return msgspec.json.encode([_beat(*move, seat, seen) for move in moves[-MOST_BEATS:]]).decode()


def _beat(before: Table, after: Table, seat: Seat, seen: Seen) -> list[Flight]:
    old_faces, new_faces = zones_of(seen(before, seat), seat), zones_of(seen(after, seat), seat)
    origins: dict[Card, Place] = {}
    was_face_up: set[Card] = set()
    arrivals: list[tuple[Card, Place, bool]] = []
    for place, old, new in _changed(before, after, seat):
        zone, number = place
        origins |= dict.fromkeys(old, place)
        was_face_up.update(old_faces[zone][number])
        for card, face in zip(new[::-1], new_faces[zone][number][::-1], strict=True):
            if card not in old or (face != BACK and card not in was_face_up):
                arrivals.append((card, place, face != BACK))
    return [
        Flight(
            str(place),
            str(origins.get(card, "deck")),
            str(card) if face_up else None,
            face_up and card not in was_face_up,
        )
        for card, place, face_up in sorted(arrivals, key=lambda one: one[2])[-MOST_IN_THE_AIR:]
    ]


def _changed(before: Table, after: Table, seat: Seat) -> Iterator[tuple[Place, Pile, Pile]]:
    """Each place that looks different, with what lay there and what does now."""
    turned_up = Zone.CENTRE if before.started != after.started else None
    old_zones = zones_of(before, seat)
    for zone, piles in zones_of(after, seat).items():
        if zone is turned_up or piles != old_zones[zone]:
            for place, old, new in zip(places_in(zone), old_zones[zone], piles, strict=False):
                if zone is turned_up or old != new:
                    yield place, old, new
