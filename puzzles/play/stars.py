"""A puzzle can be learnt by heart, so help counts against it in whichever attempt it came."""

from speedsite.attempts.judging.stars import Worth
from speedsite.attempts.models import Participant
from speedsite.attempts.seats.standings import other_seats_at


def worth_to(participant: Participant) -> Worth:
    """The first solve's stars stand for good."""
    others = other_seats_at(participant)
    earned = max((seat.stars for seat in others), default=0)
    return Worth.after([*others, participant], earned)
