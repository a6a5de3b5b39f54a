"""What can go in a lesson link or be shared. An item is known by its permanent address."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from django.http import Http404
from django.urls import resolve, reverse
from django.utils.translation import gettext as _

from puzzles.activity import Puzzle
from puzzles.daily import daily_at
from puzzles.positions import PositionError, read_position
from speedsite.attempts.activity import Activity
from speedsite.attempts.keys import Topic
from speedsite.web.framing import EMBED
from speedsite.web.refusals import RefusedError
from tutorial.games.activity import Round
from tutorial.games.forms import SetupError, read_setup
from tutorial.lessons.activity import StepActivity, step_at
from tutorial.lessons.keys import keys_of


class ItemError(ValueError):
    """The message says why the address is not something to play."""


@dataclass(frozen=True)
class Item:
    address: str
    activities: tuple[Activity[Any], ...]
    title: Callable[[], str]
    """Called when shown, so that it comes in the reader's language."""

    @cached_property
    def topics(self) -> list[Topic]:
        return [activity.key.topic for activity in self.activities]


def item_at(typed: str) -> Item:
    """Reads a path or a whole pasted link."""
    try:
        parts = urlsplit(typed.strip())
        path = parts.path[parts.path.index("/") :].removeprefix(EMBED).removeprefix("/share")
        return _item(path.rstrip("/").lower() + "/", parts.query)
    except (PositionError, SetupError, RefusedError) as error:
        raise ItemError(str(error)) from None
    except (Http404, ValueError):
        raise ItemError(_("That is not the link of a lesson, a puzzle or a game.")) from None


def _item(path: str, query: str) -> Item:
    page, values = resolve(path), dict(parse_qsl(query))
    match page.url_name:
        case "lesson":
            lesson = step_at(**page.kwargs).lesson
            steps = tuple(map(StepActivity, keys_of(lesson)))
            return Item(path, steps, lambda: str(lesson.title))
        case "step":
            step = step_at(**page.kwargs)
            return _single(step, lambda: str(step.step.title))
        case "daily":
            daily = daily_at(**page.kwargs)
            return _single(Puzzle(daily.position(), daily))
        case "position":
            return _single(Puzzle(read_position(values)))
        case "practice":
            game = Round(read_setup(values))
            return _single(game, lambda: f"{game.setup.name}: {game.setup.pace.label}")
        case "pairs":
            return Item(reverse("pairs"), (), lambda: _("Real cards, in pairs"))
    raise Http404


def _single(activity: Activity[Any], title: Callable[[], str] | None = None) -> Item:
    return Item(activity.url, (activity,), title or (lambda: activity.title))
