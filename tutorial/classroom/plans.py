"""Ready plans, and the menu from which a teacher makes their own."""

from random import Random
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.activity import Puzzle
from puzzles.generator import RECIPES, Level, generate
from puzzles.sprint.activity import Sprint
from puzzles.sprint.terms import CODE_LENGTH, Terms
from speedsite.learners.codes import new_code
from tutorial.classroom.catalogue import item_at
from tutorial.games.pace import PACES, Pace
from tutorial.lessons.course import COURSE, LESSONS, VARIANT_LESSONS
from tutorial.lessons.kinds.step import Text


class Plan(NamedTuple):
    title: Text
    summary: Text
    cover: str
    choices: tuple[str, ...]
    """Addresses, or a level for a new puzzle."""


_FIRST_STEPS = (
    *("first-race/up", "first-race/down", "up-or-down/no-twins", "first-race/race"),
    *("the-cards/order", "aces/on-king", "aces/on-two", "royal-race/race"),
    *("refill/draw", "stuck/flip", "winning/last-card", "the-deal/lay-out"),
)
PLANS = {
    "first-lesson": Plan(
        gettext_lazy("Speed in 30 minutes"),
        gettext_lazy("Ages 6 to 8: ten short steps and two races, then real cards in pairs"),
        "7S 8H",
        (*(f"/learn/{step}/" for step in _FIRST_STEPS), "/pairs/"),
    ),
    "course": Plan(
        gettext_lazy("The full course"),
        gettext_lazy("Every lesson, then a gentle game"),
        "KS AH",
        (*(f"/learn/{lesson.slug}/" for lesson in COURSE), "/practice/?pace=1"),
    ),
    "chains": Plan(
        gettext_lazy("Chains"),
        gettext_lazy("Planning ahead: a lesson, four puzzles and a game"),
        "7D 8C",
        ("/learn/chains/", "easy", "easy", "easy", "medium", "/practice/?pace=3"),
    ),
    "variants": Plan(
        gettext_lazy("Other ways to play"),
        gettext_lazy("Spit, Four stacks and the house rules"),
        "X1 QS",
        (
            *(f"/learn/{lesson.slug}/" for lesson in VARIANT_LESSONS),
            "/practice/?layout=spit&pace=2",
        ),
    ),
}
_SPRINTS = {"sprint": True, "sprint-lives": False}
"""Whether each is timed."""


def address_of(choice: str) -> str:
    """A level stands for a newly made puzzle, and a sprint gets puzzles for the whole class."""
    if choice in _SPRINTS:
        return Terms(_SPRINTS[choice], new_code(CODE_LENGTH)).url
    if choice in Level.values:
        return Puzzle(generate(RECIPES[Level(choice)], Random())).url
    return choice


def menu() -> dict[str, list[tuple[str, str]]]:
    def entries(addresses: list[str]) -> list[tuple[str, str]]:
        return [(address, item_at(address).title()) for address in addresses]

    lessons = LESSONS.values()
    steps = {
        _("Steps of “%s”") % lesson.title: entries(
            [f"/learn/{lesson.slug}/{step.slug}/" for step in lesson.steps]
        )
        for lesson in (*COURSE, *VARIANT_LESSONS)
    }
    return {
        _("Lessons"): entries([f"/learn/{lesson.slug}/" for lesson in lessons]),
        _("Puzzles"): [(level, _("A new puzzle: %s") % level.label) for level in Level],
        _("Sprints"): [(name, Sprint(Terms(timed)).title) for name, timed in _SPRINTS.items()],
        _("Games"): entries(
            [*(f"/practice/?pace={pace}" for pace in (Pace.WAIT, *PACES)), "/pairs/"]
        ),
        **steps,
    }
