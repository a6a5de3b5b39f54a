"""How everyone has done at a daily. It is counted as it happens, so that no page must add it up."""

from django.db.models import F

from puzzles.models import Daily
from speedsite.attempts.models import FirstTry, Holder, Standing
from speedsite.attempts.standings import seats_at


def count_first_try(holder: Holder) -> None:
    """Each learner counts once, however they came to the position. An embed has nobody to count."""
    if not (holder.learner_id and holder.has_just_tried):
        return
    if any(one.first_try and one != holder for one in seats_at(holder.learner_id, holder.topic)):
        return
    standing = Standing.objects.of(holder.learner_id, holder.kind).get(subject=holder.subject)
    Daily.objects.filter(position=holder.subject).update(
        tried=F("tried") + 1,
        solved_first=F("solved_first") + int(standing.first_try == FirstTry.CLEAN),
    )
