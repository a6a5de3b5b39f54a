"""How long a seat took to spot its plays."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from speedsite.attempts.events import Moved, Relaid, SeatEvent, mover
from speedsite.attempts.mistakes import Mistake, overlooked
from speedsite.attempts.models import Attempt
from speedsite.rules.legal import plays
from speedsite.rules.moves import Play
from speedsite.rules.table import Seat

FEWEST_TIMINGS = 3


class Spot(NamedTuple):
    ms: int
    """From when a play was there, or from the seat's last move, until it was made."""
    is_ace_link: bool


def spot_times(attempt: Attempt, seat: Seat) -> list[Spot]:
    spots = []
    since = 0 if plays(attempt.start, seat) else None
    for before, event, after in attempt.history():
        if isinstance(event, SeatEvent):
            continue
        if isinstance(event, Relaid) or mover(event) is seat:
            match event:
                case Moved(Play(_, card, pile)) if since is not None and event.at > since:
                    is_link = overlooked(card, before.tops[pile]) is not Mistake.MISSED_FIT
                    spots.append(Spot(event.at - since, is_link))
            since = None
        if not plays(after, seat):
            since = None
        elif since is None:
            since = event.at
    return spots


def typical_ms(spots: Sequence[Spot]) -> int | None:
    return round(median(spot.ms for spot in spots)) if len(spots) >= FEWEST_TIMINGS else None
