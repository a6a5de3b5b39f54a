"""News of a link's results. Their revision is a fingerprint of the rows that they are drawn from.

A counter would be cheaper to look at, but every pupil's move would then queue to raise it.
"""

from collections import defaultdict
from zlib import crc32

from django.utils import timezone

from speedsite.web import sql
from speedsite.web.server import news
from tutorial.classroom.models import Link
from tutorial.classroom.results.needs import NOW
from tutorial.classroom.results.work import STUCK_AT

NEWS = "results"
_LINKS = """
    SELECT code, closed, addresses, removed, key_hash,
        (SELECT COUNT(*) FROM classroom_pupil WHERE classroom_id = classroom.id),
        (SELECT MAX(id) FROM classroom_pupil WHERE classroom_id = classroom.id)
    FROM classroom_link JOIN classroom_classroom classroom ON classroom.id = classroom_id
    WHERE code IN ({})
"""
# Sums as well as the latest time, because moves are not committed in the order of their times.
# The last count falls when a stuck pupil has been still for too long, though nothing is written.
# At a game or a sprint, a pupil who is done can be stuck in a later one.
_WORK = """
    SELECT link_code, COUNT(done_at), MAX(changed_at), SUM(trouble), SUM(pupil.number),
        SUM(LENGTH(mistake_names)), COUNT(helped_outside_at),
        COUNT(CASE WHEN (done_at IS NULL AND trouble >= %s OR kind IN ('round', 'sprint'))
            AND changed_at > %s THEN 1 END)
    FROM attempts_standing standing
    LEFT JOIN classroom_pupil pupil ON pupil.learner_id = standing.learner_id
    WHERE link_code IN ({}) GROUP BY link_code
"""


def revision_of(link: Link) -> int:
    return revisions([link.code]).get(link.code, 0)


def mark(link: Link, revision: int) -> news.Mark:
    return news.Mark(NEWS, link.code, revision)


def revisions(codes: news.Names) -> dict[str, int]:
    links = sql.fetch(_LINKS.format(sql.blanks(codes)), *codes)
    work = sql.fetch(_WORK.format(sql.blanks(codes)), STUCK_AT, timezone.now() - NOW, *codes)
    facts: dict[str, list[object]] = defaultdict(list)
    for code, *values in (*links, *work):
        facts[code] += values
    return {code: crc32(repr(values).encode()) for code, values in facts.items()}
