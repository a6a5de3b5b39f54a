"""The learner behind a request."""

from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from uuid import UUID, uuid4

from django.http import HttpRequest

from speedsite.learners.retirement import retirement_of
from speedsite.web.http.framing import is_embedded

COOKIE = "learner"


@dataclass
class Visitor:
    presented: UUID | None = None
    """The id that came in the cookie."""
    current: UUID | None = None
    """The id to send back, once a page has asked for one."""
    alias: UUID | None = None
    """What stands for the learner in cookies and tickets, on a device that is only lent them."""
    news: str = ""
    """What has become of the presented learner, if they are no more."""
    cookies: dict[str, str] = field(default_factory=dict)


def visitor(request: HttpRequest) -> Visitor:
    if "visitor" not in vars(request):
        vars(request)["visitor"] = Visitor(read_uuid(request.COOKIES.get(COOKIE, "")))
    found: Visitor = vars(request)["visitor"]
    return found


def learner_id(request: HttpRequest) -> UUID:
    """This browser's learner, who has no row until their first action."""
    who = visitor(request)
    if who.current is None:
        retired = retirement_of(who.presented) if who.presented else None
        who.current = (retired.heir if retired else who.presented) or uuid4()
        who.news = retired.news if retired else ""
    return who.current


def shown_id(request: HttpRequest) -> UUID:
    """The id that this browser may know."""
    current = learner_id(request)
    return visitor(request).alias or current


def owner_id(request: HttpRequest) -> UUID | None:
    """Whose progress a page shows and adds to: nobody's in an embed."""
    return None if is_embedded(request) else learner_id(request)


def handle(learner: UUID) -> str:
    """Names a learner in a form without giving away their cookie."""
    return sha256(learner.bytes).hexdigest()[:16]


def read_uuid(text: str) -> UUID | None:
    with suppress(ValueError):
        return UUID(text)
    return None
