"""How far a learner has come, read from their attempts."""

from typing import NamedTuple
from uuid import UUID

from django.db.models import Max, QuerySet

from speedsite.attempts.mistakes import Mistake
from speedsite.attempts.models import Attempt
from tutorial.lessons.course import COURSE
from tutorial.lessons.course.check import CHECK
from tutorial.lessons.kinds.step import Lesson, Step


def step_key(lesson: Lesson, step: Step) -> str:
    return f"lesson:{lesson.slug}/{step.slug}"


class Standing(NamedTuple):
    lesson: Lesson
    done: int
    stars: int
    """0 until every step is done."""
    next_step: Step


class Progress:
    def __init__(self, learner: UUID | None) -> None:
        attempts = Attempt.objects.of(learner, "lesson")
        rows = attempts.values_list("activity").annotate(Max("stars"), Max("started_at"))
        self._attempts: QuerySet[Attempt] = attempts
        self._stars = {key: stars for key, stars, _when in rows}
        self._visited = {key: when for key, _stars, when in rows}

    def standing(self, lesson: Lesson) -> Standing:
        stars = [self._stars.get(step_key(lesson, step), 0) for step in lesson.steps]
        if all(stars):
            return Standing(lesson, len(stars), int(sum(stars) / len(stars) + 0.5), lesson.steps[0])
        return Standing(lesson, sum(map(bool, stars)), 0, lesson.steps[stars.index(0)])

    @property
    def has_begun(self) -> bool:
        return any(step_key(*place) in self._visited for place in _COURSE_STEPS)

    def onward(self) -> tuple[Lesson, Step] | None:
        """The first step not done, counting on from where the learner stopped."""
        keys = [step_key(*place) for place in _COURSE_STEPS]
        visited = [index for index, key in enumerate(keys) if key in self._visited]
        last = max(visited, key=lambda index: (self._visited[keys[index]], index), default=0)
        order = (*range(last, len(keys)), *range(last))
        return next((_COURSE_STEPS[i] for i in order if not self._stars.get(keys[i])), None)

    def missed_in_check(self) -> list[Mistake]:
        """The rules missed in the latest go at each step of the closing check."""
        keys = [step_key(CHECK, step) for step in CHECK.steps]
        attempts = self._attempts.filter(activity__in=keys).order_by("started_at")
        latest = dict(attempts.values_list("activity", "slips"))
        return [Mistake(name) for name in dict.fromkeys("".join(latest.values()).split())]


_COURSE_STEPS = [(lesson, step) for lesson in COURSE for step in lesson.steps]
