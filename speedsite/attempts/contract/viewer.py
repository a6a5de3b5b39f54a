"""Who is looking at a board, and where its links lead."""

from collections.abc import Container
from typing import NamedTuple, Self
from urllib.parse import parse_qsl, urlencode
from uuid import UUID

from django.utils.translation import pgettext

from speedsite.attempts.contract.scene import Anchor
from speedsite.attempts.keys import Topic
from speedsite.languages.choice import in_language
from speedsite.learners.visitor import handle
from speedsite.rules.table import SEATS, Seat

OPENER = SEATS[0]
"""The seat of whoever opens an activity. Lessons and puzzles are laid out for it."""
LINK_PARAMETER = "assignment"
"""Where an address carries a link's code."""


class Route(NamedTuple):
    """A way through several activities that a higher layer lays down, such as a teacher's link."""

    link_code: str = ""
    guide: str = ""
    """An address that leads on from `?after=` a topic, or back from `?before=` one."""
    partner: UUID | None = None
    """A second learner at the same screen, for whom the work counts too."""
    back_to: str = ""
    """The subject that the visitor has stepped aside from. It is looked up, never followed."""
    language: str = ""
    """What an embed's address names, which it has no cookie to remember."""

    @property
    def partners_handle(self) -> str:
        return handle(self.partner) if self.partner else ""


class Aids(NamedTuple):
    """They change how a table is shown, and never which attempt it is."""

    glow: bool = False
    one_tap: bool = False

    @classmethod
    def read(cls, query: Container[str]) -> Self:
        return cls("glow" in query, "one-tap" in query)

    @property
    def query(self) -> dict[str, str]:
        return {name: "on" for name, on in zip(("glow", "one-tap"), self, strict=True) if on}


class Viewer(NamedTuple):
    seat: Seat = OPENER
    route: Route = Route()
    aids: Aids = Aids()
    arriving: bool = False
    """Whether the page has just been opened."""
    rival: str = ""
    """What they call the bot opposite, if not by its seat."""

    def address(self, url: str, **query: str) -> str:
        """The address for this viewer, who stays on their route and keeps their aids."""
        path, _mark, given = url.partition("?")
        if given or any(self.aids):
            query = dict(parse_qsl(given)) | self.aids.query | query
        if self.route.link_code:
            query[LINK_PARAMETER] = self.route.link_code
        if self.route.back_to:
            query["back"] = self.route.back_to
        return self._spoken(f"{path}?{urlencode(query, safe=',/')}" if query else path)

    def returning_to(self, subject: str) -> Self:
        """The same viewer on a detour from that subject, or with "" on none."""
        return self._replace(route=self.route._replace(back_to=subject))

    def back(self, topic: Topic, url: str) -> Anchor:
        return Anchor(
            "back", pgettext("button", "Back"), self._guided(before=topic) or self._spoken(url)
        )

    def onward(self, topic: Topic, label: str, url: str) -> Anchor:
        """To this address, unless the route leads elsewhere."""
        if guided := self._guided(after=topic):
            label, url = pgettext("button", "Next"), guided
        return Anchor("next", label, self._spoken(url), primary=True)

    def _spoken(self, url: str) -> str:
        return in_language(url, self.route.language) if self.route.language else url

    def _guided(self, **query: Topic) -> str:
        return self.route.guide and f"{self.route.guide}?{urlencode(query)}"
