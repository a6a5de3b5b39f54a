"""What an activity asks the board to show one seat. It holds no markup and no hidden card."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from speedsite.attempts.contract.actions import Verb
from speedsite.attempts.log.zones import Mark
from speedsite.rules.cards import Card


class Phase(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    PAUSED = "paused"
    OVER = "over"


class Mode(StrEnum):
    """Play a card; tick several; tap a place on the table; or only look."""

    PLAY = "play"
    PICK = "pick"
    POINT = "point"
    LOOK = "look"


class Wheel(NamedTuple):
    """What to mark on the circle of ranks."""

    top: int = 0
    tried: int = 0
    paths: tuple[tuple[int, ...], ...] = ()


class Button(NamedTuple):
    action: Verb
    label: str
    primary: bool = False
    cost: int = 0
    """The stars that pressing it takes off a solve."""

    @property
    def url(self) -> None:
        """It posts its action, and leads nowhere."""


class Anchor(NamedTuple):
    """It looks like a button."""

    action: str
    label: str
    url: str
    primary: bool = False


class Notice(NamedTuple):
    text: str
    tone: Literal["good", "bad", "info"] = "info"
    wheel: Wheel | None = None
    strip: tuple[Card, ...] = ()
    """A top card between the two that fit it. A beginner gets it in place of the wheel."""


class Banner(NamedTuple):
    """Large words across the table."""

    title: str
    lines: tuple[str, ...] = ()
    stars: int = 0
    cheer: bool = False
    picture: "Panel | None" = None


class Score(NamedTuple):
    own: int
    other: int
    unit: str


class Timing(NamedTuple):
    """For the page's clock, in milliseconds."""

    due: int | None = None
    """When to ask for news."""
    locked_until: int | None = None
    time_left: int | None = None
    time_up_at: int | None = None
    """None while the timer stands still."""
    count_in: int | None = None
    """How long the count-in has left."""
    hold: int | None = None
    """How long to keep each move back before sending it."""
    beat: int | None = None
    """How often to speak, while another device counts on this one."""


class Panel(NamedTuple):
    """A part of the board that only one activity has, such as a sprint's gauges."""

    template: str
    facts: Mapping[str, object] | tuple[object, ...] = ()
    """With a named tuple, each look is drawn only once."""


@dataclass
class Scene:
    prompt: str
    phase: Phase = Phase.PLAYING
    mode: Mode = Mode.PLAY
    notice: Notice | None = None
    banner: Banner | None = None
    buttons: Sequence[Button | Anchor] = ()
    choices: Sequence[str] = ()
    """Answers to a question; the learner's is posted by its index. A `Card` shows its face."""
    demo: Sequence[str] = ()
    """What a ghost hand taps, in order, by the ids in the markup: `hand-0`, `do-flip`."""
    glow: Collection[Mark] = ()
    one_tap: Mapping[Card, int] = field(default_factory=dict)
    """Cards that go to this pile as soon as they are tapped."""
    deck: int = 0
    """Cards not dealt yet."""
    score: Score | None = None
    warning: str = ""
    """A few words that stay in sight, such as that a connection is slow."""
    timing: Timing = field(default_factory=Timing)
    panel: Panel | None = None
    opposite: Panel | None = None
    """Whoever sits across the table, drawn on it in place of the seat's name."""
    data: Mapping[str, object] = field(default_factory=dict)
    """The activity's own `data-` attributes of the board."""
    has_flights: bool = True

    def offers(self, verb: Verb) -> bool:
        return any(button.action is verb for button in self.buttons)
