from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext_lazy

from speedsite.attempts.activity import Action
from speedsite.attempts.models import Attempt, Result
from speedsite.attempts.scene import Notice, Scene
from speedsite.board.places import zones_of
from speedsite.rules.cards import DECK
from speedsite.rules.deal import deal
from speedsite.rules.layouts import STANDARD
from speedsite.rules.notation import position
from speedsite.rules.table import Player, Table
from tutorial.lessons.kinds.question import names_of_places
from tutorial.lessons.kinds.step import Hint, Step, Text

EMPTY = position(centre="/", started=False)


class Stage(NamedTuple):
    places: tuple[str, ...]
    prompt: Text
    why_not: Text


STAGES = (
    Stage(
        ("draw-0", "north-draw-0"),
        gettext_lazy(
            "You play against North. Deal 20 cards each: tap your draw pile, and North's."
        ),
        gettext_lazy("Not there yet. First each player gets a pile of 20, on the right."),
    ),
    Stage(
        ("side-0", "side-1"),
        gettext_lazy("Put 5 cards face down on each side pile. Tap both."),
        gettext_lazy("Not there. The side piles go at the two ends of the middle row."),
    ),
    Stage(
        ("centre-0", "centre-1"),
        gettext_lazy("Put the last 2 cards face down in the centre. Tap each place."),
        gettext_lazy("Not there. The last two cards go between the side piles."),
    ),
    Stage(
        ("hand",),
        gettext_lazy("Now pick up 5 of your 20 cards. Tap your hand."),
        gettext_lazy("Not there. Your hand is the row of five places nearest to you."),
    ),
)


@dataclass(frozen=True, kw_only=True, eq=False)
class DealStep(Step):
    """Lay out Classic, by tapping where each packet of cards goes."""

    table: Table = EMPTY

    mode = "point"

    def act(self, attempt: Attempt, action: Action) -> Result | None:
        names = names_of_places(attempt.table).get(action.choice, ())
        done = _done(attempt.table)
        if place := next((name for name in names if name in _wanted(attempt.table)), None):
            full = deal(STANDARD, attempt.dice("deal"))
            attempt.reset(_partly_dealt(full, done | {place}), "deal")
        elif names and action.choice not in done:
            self.mark_wrong(attempt, str(STAGES.index(_stage(attempt.table))))
        return None if _wanted(attempt.table) else Result.WON

    def scene(self, attempt: Attempt) -> Scene:
        table = attempt.table
        dealt = sum(len(pile) for piles in zones_of(table).values() for pile in piles)
        prompt = self.prompt if attempt.result else _stage(table).prompt
        return Scene(str(prompt), mode=self.mode, glow=_wanted(table), deck=len(DECK) - dealt)

    def correction(self, attempt: Attempt, answer: str) -> Notice:
        return Notice(str(STAGES[int(answer)].why_not), "bad")

    def later_hints(self, attempt: Attempt) -> list[Hint]:
        return []

    def answer(self, attempt: Attempt) -> Action:
        return Action("choose", choice=_wanted(attempt.table)[0].replace("hand", "hand-0"))


def _done(table: Table) -> set[str]:
    zones = zones_of(table)
    places = {f"{zone}-{i}" for zone in zones for i, pile in enumerate(zones[zone]) if pile}
    return places | {"hand"} if table.you.held else places


def _stage(table: Table) -> Stage:
    return next((stage for stage in STAGES if set(stage.places) - _done(table)), STAGES[-1])


def _wanted(table: Table) -> list[str]:
    return [place for place in _stage(table).places if place not in _done(table)]


def _partly_dealt(full: Table, done: set[str]) -> Table:
    def player(dealt: Player, pile: str) -> Player:
        if "hand" in done:
            return dealt
        return EMPTY.you._replace(draw=dealt.hand + dealt.draw if pile in done else ())

    return full._replace(
        players=(player(full.you, "draw-0"), player(full.north, "north-draw-0")),
        centre=tuple(pile * (f"centre-{i}" in done) for i, pile in enumerate(full.centre)),
        side=tuple(pile * (f"side-{i}" in done) for i, pile in enumerate(full.side)),
    )
