"""Which cards travel where, for the script that moves them."""

from collections.abc import Callable, Iterable

import msgspec

from speedsite.attempts.zones import Place, Zone, places_of
from speedsite.rules.cards import BACK, Card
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
    old_piles, new_piles = places_of(before, seat), places_of(after, seat)
    old_faces, new_faces = places_of(seen(before, seat), seat), places_of(seen(after, seat), seat)
    turned_up = before.started != after.started
    origins: dict[Card, Place] = {}
    was_face_up: set[Card] = set()
    arrivals: list[tuple[Card, Place, bool]] = []
    for place, new in new_piles.items():
        old = old_piles[place]
        if old == new and not (turned_up and place.zone is Zone.CENTRE):
            continue
        origins |= dict.fromkeys(old, place)
        was_face_up.update(old_faces[place])
        for card, face in zip(new[::-1], new_faces[place][::-1], strict=True):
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
