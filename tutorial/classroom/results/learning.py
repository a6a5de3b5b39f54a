"""One pupil's work across their class's links, rule by rule."""

from typing import NamedTuple

from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from speedsite.attempts.keys import Topic
from speedsite.attempts.log.mistakes import Mistake, read_mistakes
from speedsite.attempts.models import Standing
from speedsite.languages.direction import isolated
from tutorial.classroom.models import Link, Pupil
from tutorial.classroom.results import tasks as results
from tutorial.classroom.results.grid import Cell, Status, grid
from tutorial.classroom.results.rules import RULES, Rule
from tutorial.classroom.results.work import is_too_much, work_in

MOST_LINKS, MOST_GOES = 12, 10


class Go(NamedTuple):
    """The pupil at one activity of one link."""

    link: Link
    title: str
    url: str
    cell: Cell

    @property
    def label(self) -> str:
        facts = {"activity": self.title, "link": isolated(self.link), "result": self.cell.label}
        # Translators: the link is a lesson link's title. A result is like "done, clean, 5 Jan".
        return _("%(activity)s, in “%(link)s”: %(result)s") % facts


class RuleRecord(NamedTuple):
    rule: Rule
    goes: list[Go]
    """The latest few, oldest first."""
    mistakes: list[Mistake]

    @property
    def latest(self) -> Status:
        """A go that has only just begun does not hide the one before."""
        statuses = [go.cell.status for go in self.goes]
        telling = [one for one in statuses if one is not Status.STARTED]
        return (telling or statuses or [Status.NOT_STARTED])[-1]

    @property
    def verdict(self) -> str:
        return {
            Status.CLEAN: pgettext("a pupil's work", "Clean last time"),
            Status.HELPED: pgettext("a pupil's work", "Helped last time"),
            Status.STUCK: pgettext("a pupil's work", "Stuck"),
            Status.STARTED: pgettext("a pupil's work", "Just started"),
            Status.NOT_STARTED: pgettext("a pupil's work", "Nothing yet"),
        }[self.latest]


class Learning(NamedTuple):
    rules: list[RuleRecord]
    links: list[tuple[Link, list[Go]]]
    has_older: bool


def of(pupil: Pupil) -> Learning:
    latest = list(pupil.classroom.links.all()[: MOST_LINKS + 1])
    links, places = [], {}
    for link in latest[:MOST_LINKS]:
        items, goes = results.columns(link), []
        (row,) = grid(items, [pupil], work_in(link, only=pupil))
        for column, (item, cell) in enumerate(zip(items, row.cells, strict=True)):
            url = reverse("work", args=[link.code, pupil.number, column])
            goes.append(go := Go(link, item.title(), url, cell))
            for topic, title in item.titles().items():
                places[link.code, topic] = go._replace(title=title)
        links.append((link, goes))
    work = _work(pupil, places)
    return Learning([_record(rule, work) for rule in RULES], links, len(latest) > MOST_LINKS)


def _work(pupil: Pupil, places: dict[tuple[str, Topic], Go]) -> list[tuple[Standing, Go]]:
    """Each step, puzzle and game by itself, oldest first."""
    codes = {code for code, _topic in places}
    standings = Standing.objects.filter(learner=pupil.learner_id, link_code__in=codes)
    work = []
    for one in standings.order_by(Coalesce("done_at", "changed_at"), "id"):
        if go := places.get((one.link_code, one.topic)):
            done, day = int(bool(one.done_at)), timezone.localdate(one.done_at or one.changed_at)
            is_stuck = not done and is_too_much(one.trouble, one.kind)
            cell = Cell(1, done, day, one.shared, bool(one.trouble), is_stuck)
            work.append((one, go._replace(cell=cell)))
    return work


def _record(rule: Rule, work: list[tuple[Standing, Go]]) -> RuleRecord:
    """From the activities that practise the rule, and any other in which it was broken."""
    goes, made = [], set[Mistake]()
    for standing, go in work:
        broken = set(read_mistakes(standing.mistake_names)).intersection(rule.mistakes)
        made |= broken
        # A slip made after a clean finish has no mark of its own.
        if rule.is_practised_at(standing.topic) or (broken and standing.trouble):
            goes.append(go)
    return RuleRecord(rule, goes[-MOST_GOES:], [one for one in rule.mistakes if one in made])
