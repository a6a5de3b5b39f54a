"""A puzzle can be learnt by heart, so help counts against it in whichever attempt it came."""

from speedsite.attempts.models import Holder
from speedsite.attempts.stars import Worth


def worth_to(holder: Holder) -> Worth:
    """The first solve's stars stand for good."""
    own = Holder.objects.of(holder.learner_id, holder.kind).filter(subject=holder.subject)
    others = [seat for seat in own if seat.attempt_id != holder.attempt_id]
    earned = max((seat.stars for seat in others), default=0)
    return Worth.after([*others, holder])._replace(earned=earned)
