"""The seats that a page might come back to."""

from datetime import UTC, datetime
from functools import cache
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet

from speedsite.attempts.models import Holder, Result
from speedsite.attempts.viewer import OPENER
from speedsite.web.prepared import Blank, Prepared

_EVER = datetime(2000, 1, 1, tzinfo=UTC)


class Search(NamedTuple):
    """One learner's seats at one version of one topic. A prepared query fills it with blanks."""

    learner: Any
    kind: Any
    subject: Any
    version: Any
    assignment: Any
    partner: Any
    shares_device: bool

    def anywhere(self) -> QuerySet[Holder]:
        """By whatever link, and with anyone."""
        return Holder.objects.select_related("attempt").filter(
            learner=self.learner,
            kind=self.kind,
            subject=self.subject,
            attempt__version=self.version,
        )

    def own(self) -> QuerySet[Holder]:
        """An attempt goes on only with those who began it, so nobody gets another's work."""
        seats = self.anywhere().filter(assignment=self.assignment)
        beside = Holder.objects.filter(attempt=OuterRef("attempt"), learner__isnull=False)
        if self.partner:
            return seats.filter(Exists(beside.filter(learner=self.partner, id__gt=OuterRef("id"))))
        if self.shares_device:
            return seats.filter(~Exists(beside.exclude(id=OuterRef("id"))), seat_number=OPENER)
        return seats.filter(shared=False)

    def latest(self) -> Holder | None:
        return _latest(bool(self.partner), self.shares_device).first(**self._asdict())

    def latest_solved(self, since: datetime | None) -> Holder | None:
        query = _latest_solved(bool(self.partner), self.shares_device, bool(self.assignment))
        return query.first(**self._asdict(), since=since or _EVER)


@cache
def _latest(has_partner: bool, shares_device: bool) -> Prepared[Holder]:
    return Prepared(lambda: _blank(has_partner, shares_device).own().order_by("-id")[:1])


@cache
def _latest_solved(has_partner: bool, shares_device: bool, has_link: bool) -> Prepared[Holder]:
    search = _blank(has_partner, shares_device)
    seats = search.own() if has_link else search.anywhere()
    solved = seats.filter(result=Result.WON, completed_at__gt=Blank("since", datetime))
    return Prepared(lambda: solved.order_by("-id")[:1])


def _blank(has_partner: bool, shares_device: bool) -> Search:
    texts = {name: Blank(name, str) for name in ("kind", "subject", "version", "assignment")}
    partner = Blank("partner", UUID) if has_partner else None
    return Search(Blank("learner", UUID), **texts, partner=partner, shares_device=shares_device)
