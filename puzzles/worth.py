"""A puzzle can be learnt by heart, so help counts against it in whichever attempt it came."""

from speedsite.attempts.models import Holder
from speedsite.attempts.standings import other_seats_at
from speedsite.attempts.stars import Worth


def worth_to(holder: Holder) -> Worth:
    """The first solve's stars stand for good."""
    others = other_seats_at(holder)
    earned = max((seat.stars for seat in others), default=0)
    return Worth.after([*others, holder], earned)
