"""How everyone has done at a daily. It is counted as it happens, so that no page must add it up."""

from django.db.models import F

from puzzles.models import Daily
from speedsite.attempts.models import FirstTry, Holder, Standing


def count_first_try(holder: Holder) -> None:
    """Each learner counts once, however they came to the position. An embed has nobody to count."""
    if not (holder.learner_id and holder.has_just_tried):
        return
    seats = Holder.objects.of(holder.learner_id, holder.kind).filter(subject=holder.subject)
    if seats.exclude(id=holder.id).exclude(first_try="").exists():
        return
    standing = Standing.objects.of(holder.learner_id, holder.kind).get(subject=holder.subject)
    Daily.objects.filter(position=holder.subject).update(
        tried=F("tried") + 1,
        solved_first=F("solved_first") + int(standing.first_try == FirstTry.CLEAN),
    )
