"""The ways to lay out a table, and the house rules that go with them."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

HAND_SIZE = 5
TIMER_SECONDS = range(15, 601)


class WhenStuck(Enum):
    FLIP_SIDES = auto()
    RESHUFFLE = auto()
    SPIT = auto()


@dataclass(frozen=True, eq=False)
class Layout:
    slug: str
    draw: int
    side: tuple[int, ...]
    centre: tuple[int, ...] = (1, 1)
    hand: tuple[int, ...] = (1,) * HAND_SIZE
    when_stuck: WhenStuck = WhenStuck.FLIP_SIDES
    point_per_card: bool = True

    @cached_property
    def has_stock(self) -> bool:
        """Whether the five places are face-up piles, never refilled, instead of a held hand."""
        return self.when_stuck is WhenStuck.SPIT


CLASSIC = Layout("classic", draw=15, side=(5, 5))
BIG_SIDES = Layout("big-sides", draw=10, side=(10, 10))
FOUR_STACKS = Layout(
    "four-stacks",
    draw=15,
    side=(8,),
    centre=(1, 1, 1, 1),
    when_stuck=WhenStuck.RESHUFFLE,
    point_per_card=False,
)
SPIT = Layout(
    "spit",
    draw=11,
    side=(),
    centre=(0, 0),
    hand=(1, 2, 3, 4, 5),
    when_stuck=WhenStuck.SPIT,
    point_per_card=False,
)
LAYOUTS = {layout.slug: layout for layout in (CLASSIC, BIG_SIDES, FOUR_STACKS, SPIT)}


class Clash(Enum):
    DRAW_ONE_WITHOUT_A_HAND = "draw one needs a hand, and Spit has none"
    ENDING_OUTSIDE_FOUR_STACKS = "only Four stacks may end when stuck"
    TIMER_OUT_OF_RANGE = "a timed round lasts 15 to 600 seconds"


class MixError(ValueError):
    def __init__(self, clash: Clash) -> None:
        super().__init__(clash.value)
        self.clash = clash


@dataclass(frozen=True)
class Rules:
    layout: Layout = CLASSIC
    jokers: bool = False
    doubles: bool = False
    draw_one: bool = False
    end_when_stuck: bool = False
    timer: int | None = None

    def __post_init__(self) -> None:
        if self.draw_one and self.layout.has_stock:
            raise MixError(Clash.DRAW_ONE_WITHOUT_A_HAND)
        if self.end_when_stuck and self.layout.when_stuck is not WhenStuck.RESHUFFLE:
            raise MixError(Clash.ENDING_OUTSIDE_FOUR_STACKS)
        if self.timer is not None and self.timer not in TIMER_SECONDS:
            raise MixError(Clash.TIMER_OUT_OF_RANGE)

    @cached_property
    def refills_itself(self) -> bool:
        return not (self.draw_one or self.layout.has_stock)


STANDARD = Rules()
