"""What a lesson step, a puzzle and a practice round have in common."""

from abc import ABC, abstractmethod
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.conf import settings
from django.urls import reverse
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from speedsite.attempts.events import Event
from speedsite.attempts.models import Attempt
from speedsite.attempts.scene import Button, Scene
from speedsite.rules.cards import Card, Pile
from speedsite.rules.table import YOU, Table


class Action(NamedTuple):
    """One input from the learner."""

    verb: str
    """The action of a button, or else: play, fill, choose."""
    cards: Pile = ()
    target: int = 0
    """The centre pile of a play, or the space of a fill."""
    choice: str = ""
    seen: Card | None = None
    """The top card that the learner saw on that pile."""
    at: int = 0
    id: str = ""


class UnknownActivityError(LookupError):
    pass


class Activity(ABC):
    key: str
    """Names it for good: `load(key)` builds it again."""
    version = ""
    """An open attempt at another version is left behind, and a new one starts."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def url(self) -> str: ...

    @property
    def task(self) -> str:
        """What the learner is asked to do, for someone watching a replay."""
        return self.title

    @property
    def share_url(self) -> str:
        """An address that gives other people this very activity."""
        return self.url

    @abstractmethod
    def begin(self, attempt: Attempt, previous: Attempt | None) -> None:
        """Lay the table. It runs for the page and again for the first action, to the same end."""

    @abstractmethod
    def act(self, attempt: Attempt, action: Action, at: int) -> None:
        """Apply the action, made at that time on the game clock. Ignore what does not apply."""

    @abstractmethod
    def scene(self, attempt: Attempt, *, arriving: bool) -> Scene:
        """`arriving` is true when the page has just been opened."""

    def seen(self, table: Table) -> Table:
        """The board draws nothing but this."""
        return table.seen_by(YOU)

    def resumes(self, attempt: Attempt) -> bool:
        return not attempt.result

    def wrong_answer(self, attempt: Attempt, event: Event) -> str:
        """Words for a wrong answer in a replay."""
        return _("A wrong answer.")

    def link(self, assignment: str, **query: str) -> str:
        """The activity's address, within an assignment if there is one."""
        if assignment:
            query["assignment"] = assignment
        url = self.url
        return f"{url}{'&' if '?' in url else '?'}{urlencode(query)}" if query else url

    def back_button(self, attempt: Attempt, url: str) -> Button:
        if attempt.assignment:
            url = reverse("assignment-next", args=[attempt.assignment], query={"before": self.key})
        return Button("back", _("Back"), url=url)

    def next_button(self, attempt: Attempt, label: str, url: str) -> Button:
        """Onward: to this address, unless a teacher's link is leading the way."""
        if attempt.assignment:
            url = reverse("assignment-next", args=[attempt.assignment], query={"after": self.key})
            label = _("Next")
        return Button("next", label, primary=True, url=url)


def load(key: str) -> Activity:
    kind, _colon, rest = key.partition(":")
    if kind not in settings.ACTIVITIES:
        raise UnknownActivityError(key)
    activity: Activity = _loader(kind)(rest)
    return activity


@cache
def _loader(kind: str) -> Any:
    return import_string(settings.ACTIVITIES[kind])
