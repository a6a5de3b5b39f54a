"""The ring of ranks as a drawing: steps up run round the outside, and steps down inside."""

from math import cos, radians, sin
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from puzzles.drill.facts import FACTS, Fact, Grade, Ring, Weakness
from speedsite.board.nouns import rank_label
from speedsite.board.words import rank_sign
from speedsite.languages.grammar import fill
from speedsite.rules.cards import KING, RANKS

_DEGREES = 360 / KING
_UP_RADIUS, _RANK_RADIUS, _DOWN_RADIUS = 107, 85, 63
_HALF_WIDTH, _POINT, _GAP = 9, 6, 1.2


class Step(NamedTuple):
    outline: str
    centre: str
    grade: Grade
    label: str
    is_named: bool


class Drawing(NamedTuple):
    steps: list[Step]
    ranks: list[tuple[str, str]]
    """Each one's sign, and where it goes."""
    legend: dict[Grade, str]
    sentence: str


def drawing_of(ring: Ring, *, is_own: bool = True) -> Drawing:
    names = {
        # Translators: These four say how a step, such as king to ace, has gone in a drill.
        Grade.GOOD: pgettext("a step in a drill", "Good"),
        Grade.SLOW: pgettext("a step in a drill", "Slower"),
        Grade.MISSED: pgettext("a step in a drill", "Missed"),
        Grade.UNMET: pgettext("a step in a drill", "Not met yet"),
    }
    steps = [
        _step(fact, grade, names[grade], ring.weakness)
        for fact, grade in zip(FACTS, ring.grades, strict=True)
    ]
    return Drawing(
        steps,
        [(rank_sign(rank), _at(_RANK_RADIUS, (rank - 1) * _DEGREES)) for rank in RANKS],
        {grade: name for grade, name in names.items() if grade in ring.grades},
        _sentence(ring.weakness, is_own=is_own) if ring.weakness else "",
    )


def _step(fact: Fact, grade: Grade, name: str, weakness: Weakness | None) -> Step:
    """An arrow bent along its lane, from one rank to the next."""
    radius, way = (_UP_RADIUS, 1) if fact.is_up else (_DOWN_RADIUS, -1)
    start, point = (fact.top - 1) * _DEGREES, way * _POINT / radians(radius)
    tail, head = start + way * _GAP - point / 2, start + way * (_DEGREES - _GAP) - point / 2
    outer, inner = radius + _HALF_WIDTH, radius - _HALF_WIDTH
    outline = (
        f"M{_at(outer, tail)}A{outer} {outer} 0 0 {fact.is_up:d} {_at(outer, head)}"
        f"L{_at(radius, head + point)} {_at(inner, head)}"
        f"A{inner} {inner} 0 0 {not fact.is_up:d} {_at(inner, tail)}L{_at(radius, tail + point)}Z"
    )
    # Translators: A step from one rank to the next, and how it has gone: "King to Ace: Slower".
    words = _("%(top)s to %(answer)s: %(grade)s")
    label = fill(words, _ranks(fact.top, fact.answer) | {"grade": name})
    is_named = bool(
        weakness and weakness.top == fact.top and weakness.answer in (None, fact.answer)
    )
    return Step(outline, _at(radius, (tail + head + 1.5 * point) / 2), grade, label, is_named)


def _at(radius: float, degrees: float) -> str:
    return f"{radius * sin(radians(degrees)):.1f} {-radius * cos(radians(degrees)):.1f}"


def _ranks(top: int, answer: int | None) -> dict[str, str]:
    return {"top": rank_label(top), "answer": rank_label(answer) if answer else ""}


def _sentence(weakness: Weakness, *, is_own: bool) -> str:
    if not weakness.is_slow:
        # Translators: top and answer are ranks, such as "King" and "Ace".
        words = _("%(top)s to %(answer)s is the step missed most.")
    elif weakness.answer is None and is_own:
        # Translators: top is a rank, such as "King".
        words = _("%(top)s is your slowest card to play on.")
    elif weakness.answer is None:
        words = _("%(top)s is the slowest card to play on.")
    elif is_own:
        words = _("%(top)s to %(answer)s is your slowest step.")
    else:
        words = _("%(top)s to %(answer)s is the slowest step.")
    return fill(words, _ranks(weakness.top, weakness.answer))
