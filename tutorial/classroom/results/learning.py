"""One pupil's work across their class's links, rule by rule."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from speedsite.attempts.log.mistakes import Mistake, read_mistakes
from speedsite.languages.direction import isolated
from tutorial.classroom.models import Link, Pupil
from tutorial.classroom.results import tasks as results
from tutorial.classroom.results.grid import Cell, Status, cell_alone, grid
from tutorial.classroom.results.rules import RULES, Rule
from tutorial.classroom.results.work import Work, work_in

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
    links, work = [], []
    for link in latest[:MOST_LINKS]:
        items, own = results.columns(link), work_in(link, only=pupil)
        (row,) = grid(items, [pupil], own)
        goes, places = [], {}
        for column, (item, cell) in enumerate(zip(items, row.cells, strict=True)):
            url = reverse("work", args=[link.code, pupil.number, column])
            goes.append(go := Go(link, item.title(), url, cell))
            for topic, title in item.titles().items():
                places[topic] = go._replace(title=title)
        links.append((link, goes))
        shown = (one for one in own if one.topic in places)
        work += [(one, places[one.topic]._replace(cell=cell_alone(one))) for one in shown]
    work.sort(key=lambda pair: (pair[0].done or pair[0].changed, pair[0].latest_seat))
    return Learning([_record(rule, work) for rule in RULES], links, len(latest) > MOST_LINKS)


def _record(rule: Rule, work: list[tuple[Work, Go]]) -> RuleRecord:
    """From the activities that practise the rule, and any other in which it was broken."""
    goes, made = [], set[Mistake]()
    for one, go in work:
        broken = set(read_mistakes(one.mistake_names)).intersection(rule.mistakes)
        made |= broken
        # A slip made after a clean finish has no mark of its own.
        if rule.is_practised_at(one.topic) or (broken and one.trouble):
            goes.append(go)
    return RuleRecord(rule, goes[-MOST_GOES:], [one for one in rule.mistakes if one in made])
