"""How far a learner has come, read from their standings."""

from typing import NamedTuple
from uuid import UUID

from speedsite.attempts.judging.stars import mean_stars
from speedsite.attempts.log.mistakes import Mistake, read_mistakes
from speedsite.attempts.models import Standing
from tutorial.lessons.course import COURSE
from tutorial.lessons.keys import BY_SUBJECT, KIND, StepKey, keys_of
from tutorial.lessons.kinds.step import Lesson

_COURSE_STEPS = keys_of(*COURSE)


class LessonStanding(NamedTuple):
    lesson: Lesson
    done: int
    stars: int
    """0 until every step is done."""
    next_step: StepKey


class Progress:
    def __init__(self, learner: UUID | None, link_code: str = "") -> None:
        self._standings = Standing.objects.of(learner, KIND, link_code)
        # A seat's id says which came last.
        rows = self._standings.values_list("subject", "stars", "latest")
        self._stars = {subject: stars for subject, stars, _latest in rows}
        self._visited = {subject: latest for subject, _stars, latest in rows}

    def standing(self, lesson: Lesson) -> LessonStanding:
        keys = keys_of(lesson)
        stars = [self._stars.get(key.subject, 0) for key in keys]
        next_step = keys[0 if all(stars) else stars.index(0)]
        return LessonStanding(lesson, sum(map(bool, stars)), mean_stars(stars), next_step)

    @property
    def has_begun(self) -> bool:
        return any(key.subject in self._visited for key in _COURSE_STEPS)

    def onward(self) -> StepKey | None:
        """The first step not done, counting on from where the learner stopped."""
        visits = [self._visited.get(key.subject, 0) for key in _COURSE_STEPS]
        last = visits.index(max(visits))
        order = _COURSE_STEPS[last:] + _COURSE_STEPS[:last]
        return next((key for key in order if not self._stars.get(key.subject)), None)

    def missed_in(self, lesson: Lesson) -> dict[Mistake, StepKey]:
        """The rules missed in the latest go at each of its steps, and where."""
        subjects = [key.subject for key in keys_of(lesson)]
        rows = self._standings.filter(subject__in=subjects).order_by("latest")
        return {
            mistake: BY_SUBJECT[subject]
            for subject, names in rows.values_list("subject", "latest__mistake_names")
            for mistake in read_mistakes(names)
        }
