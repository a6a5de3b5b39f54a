"""A practice game's set-up, read from its address and written back to it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from urllib.parse import parse_qsl, urlencode

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from speedsite.rules.layouts import (
    LAYOUTS,
    TIMER_SECONDS,
    Clash,
    MixError,
    Rules,
)
from tutorial.games.pace import PACES

ADAPTIVE, WAIT = "adaptive", "wait"
SINGLE, POINTS, WINS, FULL = MATCHES = ("single", "points", "wins", "full")
TOTALS = range(1, 201)
USUAL_TOTALS = {POINTS: 25, WINS: 3}
LAYOUT_NAMES = {
    "classic": gettext_lazy("Classic"),
    "big-sides": gettext_lazy("Bigger side piles"),
    "four-stacks": gettext_lazy("Four stacks"),
    "spit": gettext_lazy("Spit"),
}
_CLASHES = {
    Clash.DRAW_ONE_WITHOUT_A_HAND: gettext_lazy(
        "Draw one does not go with Spit, which has no hand."
    ),
    Clash.ENDING_OUTSIDE_FOUR_STACKS: gettext_lazy("Ending when stuck is for Four stacks only."),
}
_SWITCH = {"on": True, "yes": True, "true": True, "1": True} | dict.fromkeys(
    ("off", "no", "false", "0"), False
)


class SetupError(ValueError):
    """The message names the value or the mix that is not allowed."""


@dataclass(frozen=True)
class Setup:
    rules: Rules
    pace: str = ADAPTIVE
    match: str = SINGLE
    total: int = 0
    glow: bool = False
    one_tap: bool = False

    @cached_property
    def values(self) -> dict[str, str]:
        rules = self.rules
        switches = {
            "jokers": rules.jokers,
            "doubles": rules.doubles,
            "draw-one": rules.draw_one,
            "glow": self.glow,
            "one-tap": self.one_tap,
        }
        values = {
            "layout": rules.layout.slug,
            "pace": self.pace,
            "timer": rules.timer,
            "stuck": rules.end_when_stuck and "end",
            "match": self.match != SINGLE and self.match,
            "to": self.total,
            **{name: on and "on" for name, on in switches.items()},
        }
        return {name: str(value) for name, value in values.items() if value}

    @cached_property
    def query(self) -> str:
        return urlencode(self.values)

    @property
    def name(self) -> str:
        rules = self.rules
        extras = {
            _("jokers"): rules.jokers,
            _("doubles"): rules.doubles,
            _("draw one"): rules.draw_one,
            _("timed"): rules.timer,
        }
        return ", ".join([str(LAYOUT_NAMES[rules.layout.slug]), *filter(extras.get, extras)])

    @property
    def pace_name(self) -> str:
        names = {ADAPTIVE: _("North adapts to you"), WAIT: _("North waits for you")}
        return names.get(self.pace) or _("Pace %s") % self.pace


@lru_cache(maxsize=1024)
def from_query(query: str) -> Setup:
    return read_setup(dict(parse_qsl(query)))


def read_setup(typed: Mapping[str, str]) -> Setup:
    given = {_tidy(name): _tidy(value) for name, value in typed.items() if value.strip()}

    def one_of(name: str, choices: Sequence[str]) -> str:
        if (value := given.get(name, choices[0])) not in choices:
            raise _wrong(name, value, _("one of: %s") % ", ".join(choices))
        return value

    def switch(name: str) -> bool:
        if (value := given.get(name, "off")) not in _SWITCH:
            raise _wrong(name, value, _("on or off"))
        return _SWITCH[value]

    def number(name: str, allowed: range) -> int | None:
        if (value := given.get(name, "off")) == "off":
            return None
        digits = re.fullmatch(r"([0-9]{1,4})-?(s|secs?|seconds)?", value)
        if not digits or int(digits[1]) not in allowed:
            span = {"least": allowed[0], "most": allowed[-1]}
            raise _wrong(name, value, _("a number from %(least)d to %(most)d") % span)
        return int(digits[1])

    try:
        rules = Rules(
            LAYOUTS[one_of("layout", list(LAYOUTS))],
            jokers=switch("jokers"),
            doubles=switch("doubles"),
            draw_one=switch("draw-one"),
            end_when_stuck=one_of("stuck", ("reshuffle", "end")) == "end",
            timer=number("timer", TIMER_SECONDS),
        )
    except MixError as error:
        raise SetupError(_CLASHES[error.clash]) from None
    pace, match = one_of("pace", (ADAPTIVE, WAIT, *map(str, PACES))), one_of("match", MATCHES)
    usual = USUAL_TOTALS.get(match, 0)
    total = number("to", TOTALS) or usual
    setup = Setup(rules, pace, match, total, switch("glow"), switch("one-tap"))
    if clash := _clash(setup):
        raise SetupError(clash)
    return setup


def _clash(setup: Setup) -> str | None:
    rules = setup.rules
    if rules.timer and setup.pace == WAIT:
        return _("A timer does not go with pace “wait”, which has no clock.")
    if setup.total and setup.match not in USUAL_TOTALS:
        return _("A total is for a match. Choose a match, or leave the total empty.")
    if setup.match == FULL and not rules.layout.has_stock:
        return _("A full game is for Spit only.")
    if rules.timer and rules.layout.has_stock and setup.match != SINGLE:
        return _("In Spit, a timer is for single rounds only.")
    if setup.match == POINTS and not rules.layout.point_per_card:
        name = LAYOUT_NAMES[rules.layout.slug]
        return _("%s does not score a point per card. Choose a point per win.") % name
    return None


def _tidy(text: str) -> str:
    return re.sub(r"[\s_]+", "-", text.strip().lower())


def _wrong(name: str, value: str, expected: str) -> SetupError:
    facts = {"name": name, "value": value[:30], "expected": expected}
    return SetupError(_("“%(name)s” cannot be “%(value)s”. It must be %(expected)s.") % facts)
