"""What an activity asks the board to show. It holds no markup and no hidden card."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

State = Literal["ready", "playing", "paused", "over"]
Mode = Literal["play", "pick", "point", "look"]
"""Play a card; tick several; tap a place on the table; or only look."""


class Wheel(NamedTuple):
    """What to mark on the circle of ranks."""

    top: int = 0
    tried: int = 0
    paths: tuple[tuple[int, ...], ...] = ()


class Button(NamedTuple):
    """Posts the action, or with a URL is a link."""

    action: str
    label: str
    primary: bool = False
    url: str = ""


class Notice(NamedTuple):
    text: str
    tone: Literal["good", "bad", "info"] = "info"
    wheel: Wheel | None = None


class Banner(NamedTuple):
    """Large words across the table."""

    title: str
    lines: tuple[str, ...] = ()
    stars: int = 0
    cheer: bool = False


@dataclass
class Scene:
    prompt: str
    state: State = "playing"
    mode: Mode = "play"
    notice: Notice | None = None
    banner: Banner | None = None
    buttons: Sequence[Button] = ()
    choices: Sequence[str] = ()
    """Answers to a question; the learner's is posted by its index."""
    glow: Collection[str] = ()
    """Cards ("7S"), zones ("draw") and places ("centre-0") to draw the eye to."""
    one_tap: Mapping[str, int] = field(default_factory=dict)
    """Cards that go to this pile as soon as they are tapped."""
    deck: int = 0
    """Cards not dealt yet."""
    score: tuple[int, int] | None = None
    timing: Mapping[str, int] = field(default_factory=dict)
    """Moments on the game clock for the page's script, as data attributes."""
