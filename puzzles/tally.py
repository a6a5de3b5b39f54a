"""How everyone has done at a daily. It is counted as it happens, so that no page must add it up."""

from django.db.models import F

from puzzles.models import Daily
from speedsite.attempts.models import FirstTry, Holder
from speedsite.attempts.standings import other_seats_at, standing_of


def count_first_try(holder: Holder) -> None:
    """Each learner counts once, however they came to the position. An embed has nobody to count."""
    if not (holder.learner_id and holder.has_just_tried):
        return
    if any(one.first_try for one in other_seats_at(holder)):
        return
    is_clean = standing_of(holder).first_try == FirstTry.CLEAN
    Daily.objects.filter(position=holder.subject).update(
        tried=F("tried") + 1,
        solved_first=F("solved_first") + int(is_clean),
    )
