"""A view says who may open it and who may find it. One that says nothing is as closed as can be."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVar

from django.http import HttpRequest

View = TypeVar("View", bound=Callable[..., object])

Picked = Literal["if set", "in a link", "always"]
Led = Literal["always", "aside", "never"]
Public = Literal["never", "bare", "always"]


class Access(NamedTuple):
    picked: Picked = "if set"
    """When it opens for a pupil who has only picked their animal: if their link sets this very
    address, through any link of their class, or always."""
    led: Led = "always"
    """Whether the teacher's orders reach it. An aside is about work just done, and a pupil may stay
    there until the room moves on."""
    public: Public = "never"
    """Whether search engines may list it. `bare` is only for a route that takes no parameters."""


_CLOSED = Access()


def page(
    *, picked: Picked = _CLOSED.picked, led: Led = _CLOSED.led, public: Public = _CLOSED.public
) -> Callable[[View], View]:
    def mark(view: View) -> View:
        vars(view)["access"] = Access(picked, led, public)
        return view

    return mark


teachers_page = page(picked="always", led="never")
"""It shows nothing of the learner's: a teacher's key guards it, if anything must."""


def access_to(view: Callable[..., object]) -> Access:
    return getattr(view, "access", _CLOSED)


def access_of(request: HttpRequest) -> Access:
    return access_to(request.resolver_match.func) if request.resolver_match else _CLOSED
