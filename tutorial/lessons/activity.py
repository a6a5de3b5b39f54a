"""Runs any step of any lesson on the board."""

from zlib import crc32

from django.http import Http404
from django.urls import reverse
from django.utils.translation import gettext as _

from speedsite.attempts.activity import Action, Activity, UnknownActivityError
from speedsite.attempts.events import Event, Kind
from speedsite.attempts.models import Attempt, Result
from speedsite.attempts.scene import Banner, Button, Notice, Scene
from speedsite.board.words import setback
from speedsite.rules.notation import write_table
from speedsite.rules.outcome import gone_out
from speedsite.rules.table import YOU, Table
from tutorial.lessons.course import COURSE, LESSONS
from tutorial.lessons.course.check import CHECK
from tutorial.lessons.course.variants import VARIANTS
from tutorial.lessons.kinds.step import Hint, Lesson, Step
from tutorial.lessons.progress import Progress, step_key


class StepActivity(Activity):
    def __init__(self, lesson: Lesson, step: Step) -> None:
        self.lesson, self.step = lesson, step
        self.index = lesson.steps.index(step)
        self.key = step_key(lesson, step)
        table = write_table(step.table) if isinstance(step.table, Table) else "random"
        self.version = f"{crc32(f'{type(step).__name__} {table}'.encode()):x}"

    @property
    def title(self) -> str:
        return str(self.lesson.title)

    @property
    def task(self) -> str:
        return str(self.step.prompt)

    @property
    def url(self) -> str:
        return reverse("step", args=[self.lesson.slug, self.step.slug])

    def begin(self, attempt: Attempt, previous: Attempt | None) -> None:
        table = self.step.table
        attempt.lay(table if isinstance(table, Table) else table(attempt.dice("table")))

    def seen(self, table: Table) -> Table:
        return table.seen_by(YOU, open_other=self.step.shows_north)

    def resumes(self, attempt: Attempt) -> bool:
        return attempt.result != Result.WON

    def act(self, attempt: Attempt, action: Action, at: int) -> None:
        attempt.clock = at
        if action.verb == "restart" and attempt.result != Result.WON:
            attempt.reopen(attempt.start, "restart")
        elif attempt.result:
            return
        elif action.verb == "hint":
            attempt.hint(len(self._hints(attempt)))
        elif result := self.step.act(attempt, action):
            attempt.record(Kind.NOTE, result)
            helped = attempt.hints + len(attempt.mistakes)
            stars = 3 if not helped else 2 if helped <= 2 else 1
            attempt.finish(result, stars if result is Result.WON else 0)

    def wrong_answer(self, attempt: Attempt, event: Event) -> str:
        return self.step.correction(attempt, event.detail).text

    def scene(self, attempt: Attempt, *, arriving: bool) -> Scene:
        scene = self.step.scene(attempt)
        if attempt.result:
            scene.state, scene.mode, scene.choices = "over", "look", ()
        if attempt.result == Result.WON:
            return self._celebrate(attempt, scene)
        has_moved = attempt.table != attempt.start
        if not has_moved:
            scene.glow = [*scene.glow, *self.step.guide.split()]
        if not attempt.result and (stage := attempt.hint_stage):
            words, lit = self._hints(attempt)[stage - 1]
            scene.notice, scene.glow = Notice(words), lit or scene.glow
        scene.notice = self._correction(attempt) or scene.notice
        again = Button("restart", _("Try again"), primary=bool(attempt.result))
        scene.buttons = [
            *(self._rule_link(attempt) or self._back(attempt)),
            *([again] if has_moved else []),
            *([] if attempt.result else [Button("hint", _("Hint")), *scene.buttons]),
        ]
        return scene

    def _hints(self, attempt: Attempt) -> list[Hint]:
        return [(str(self.step.hint), ()), *self.step.later_hints(attempt)]

    def _correction(self, attempt: Attempt) -> Notice | None:
        # A lost try ends with a note, after the event that explains it.
        for event in attempt.latest(2 if attempt.result else 1)[-1:]:
            if event.kind is Kind.WRONG:
                return self.step.correction(attempt, event.detail)
            return setback(event, attempt.table.rules)
        return None

    def _back(self, attempt: Attempt) -> list[Button]:
        if not self.index:
            return []
        before = StepActivity(self.lesson, self.lesson.steps[self.index - 1])
        return [self.back_button(attempt, before.url)]

    def _rule_link(self, attempt: Attempt) -> list[Button]:
        if self.lesson is not CHECK or not attempt.slips:
            return []
        return [Button("rule", _("See the rule"), url=attempt.mistakes[-1].url)]

    def _celebrate(self, attempt: Attempt, scene: Scene) -> Scene:
        scene.notice = Notice(str(self.step.praise), "good")
        has_won = gone_out(attempt.table) is YOU and attempt.table != attempt.start
        if has_won:
            scene.banner = Banner(_("Speed!"), cheer=True)
        if self.step is self.lesson.steps[-1]:
            stars = Progress(attempt.learner_id).standing(self.lesson).stars
            title = _("Lesson done!") if stars or not attempt.learner_id else _("Well done!")
            scene.banner = Banner(_("Speed!") if has_won else title, stars=stars, cheer=has_won)
        scene.buttons = [
            Button("again", _("Again"), url=self.link(attempt.assignment)),
            self.next_button(attempt, *self._onward()),
        ]
        return scene

    def _onward(self) -> tuple[str, str]:
        lesson = self.lesson
        if self.step is not lesson.steps[-1]:
            return _("Next"), StepActivity(lesson, lesson.steps[self.index + 1]).url
        if lesson in COURSE[:-1]:
            following = COURSE[COURSE.index(lesson) + 1]
            return _("Next lesson"), reverse("lesson", args=[following.slug])
        if variant := VARIANTS.get(lesson.slug):
            return _("Play it against North"), variant.setup.url
        return _("Finish"), reverse("finish")


_ACTIVITIES = {
    f"{lesson.slug}/{step.slug}": StepActivity(lesson, step)
    for lesson in LESSONS.values()
    for step in lesson.steps
}


def load(name: str) -> StepActivity:
    if name not in _ACTIVITIES:
        raise UnknownActivityError(name)
    return _ACTIVITIES[name]


def step_at(lesson: str, step: str = "") -> StepActivity:
    """The step that an address names; a lesson's address opens its first."""
    try:
        return load(f"{lesson.lower()}/{step.lower() or LESSONS[lesson.lower()].steps[0].slug}")
    except (KeyError, UnknownActivityError):
        raise Http404 from None
