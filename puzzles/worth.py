"""A puzzle can be learnt by heart, so help counts against it in whichever attempt it came."""

from speedsite.attempts.models import Holder
from speedsite.attempts.standings import seats_at
from speedsite.attempts.stars import Worth


def worth_to(holder: Holder) -> Worth:
    """The first solve's stars stand for good."""
    own = seats_at(holder.learner_id, holder.topic)
    others = [seat for seat in own if seat.attempt_id != holder.attempt_id]
    earned = max((seat.stars for seat in others), default=0)
    return Worth.after([*others, holder])._replace(earned=earned)
