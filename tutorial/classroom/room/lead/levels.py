"""How strong each pupil is, for pairing alone. No page shows it."""

from collections.abc import Iterable
from random import Random

from django.db.models import Avg, Count, Sum

from speedsite.attempts.models import Standing
from tutorial.classroom.models import Link, Pupil
from tutorial.games.models import PaceRecord, Played
from tutorial.games.setup import pace


def by_level(pupils: Iterable[Pupil], link: Link, rng: Random) -> list[Pupil]:
    """Weakest first: by the pace that would match them, then by their work through the link."""
    mixed = list(pupils)
    rng.shuffle(mixed)
    adapted = PaceRecord.objects.filter(
        learner__pupil__classroom=link.classroom_id, pace=pace.Pace.ADAPTIVE
    )
    paces = dict(adapted.values_list("learner", "next_pace"))
    timed = Played.objects.filter(participant__link_code=link.code, spot_ms__isnull=False)
    for learner, spot_ms in timed.values_list("participant__learner").annotate(Avg("spot_ms")):
        paces[learner] = pace.matching(spot_ms / 1000)
    standings = Standing.objects.filter(link_code=link.code).values_list("learner")
    work = dict(standings.annotate(work=Count("done_at") + Sum("stars")))
    return sorted(
        mixed,
        key=lambda one: (paces.get(one.learner_id) or pace.FIRST_PACE, work.get(one.learner_id, 0)),
    )
