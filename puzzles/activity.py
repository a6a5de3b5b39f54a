"""Solving a puzzle on the board: plays, undo, hints and the end of a try."""

from dataclasses import dataclass, field
from functools import reduce

from django.urls import reverse
from django.utils.translation import gettext as _

from puzzles.generator import level_by_luck
from puzzles.positions import Position, from_query
from puzzles.themes import Theme, themes_of
from speedsite.attempts.activity import Action, Activity
from speedsite.attempts.events import Event, Kind
from speedsite.attempts.mistakes import Mistake
from speedsite.attempts.models import Attempt, Result
from speedsite.attempts.scene import Banner, Button, Notice, Scene
from speedsite.attempts.tries import Verdict, move_in, try_move
from speedsite.board.words import card_name, pair, play_words, setback
from speedsite.rules.engine import apply
from speedsite.rules.legal import plays
from speedsite.rules.notation import read_move, write_move
from speedsite.rules.table import NORTH, YOU, Table

HINT_STAGES = 3


@dataclass
class PuzzleMemo:
    chain: list[str] = field(default_factory=list)
    retries: int = 0
    restarted: bool = False
    revealed: bool = False
    on_its_day: bool = False
    # The rest is written once, when the first try ends.
    position: str = ""
    themes: list[str] = field(default_factory=list)
    first_length: int = 0
    first_hints: int = 0
    first_clean: bool = False
    best: int = 0


class Puzzle(Activity):
    """A position by its own address. Dailies and training change only where it comes from."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.key = f"position:{position.query}"

    @property
    def title(self) -> str:
        if self.position.shut_out:
            return _("Shut-out puzzle")
        return _("Puzzle: a chain of %d") % self.position.solution.best

    @property
    def subtitle(self) -> str:
        level = level_by_luck(self.position.solution.luck)
        return str(level.label) if level else _("Warm-up")

    @property
    def url(self) -> str:
        return f"{reverse('position')}?{self.position.query}"

    @property
    def task(self) -> str:
        if self.position.shut_out:
            return _("Shut North out: end your chain so that neither of you can play.")
        return _("Find the longest chain: %d in a row.") % self.position.solution.best

    def onward(self, attempt: Attempt) -> tuple[str, str]:
        return _("More puzzles"), reverse("puzzles")

    def begin(self, attempt: Attempt, previous: Attempt | None) -> None:
        attempt.lay(self.position.table)

    def seen(self, table: Table) -> Table:
        return table.seen_by(YOU, open_draw=True, open_other=True)

    def resumes(self, attempt: Attempt) -> bool:
        return True

    def act(self, attempt: Attempt, action: Action, at: int) -> None:
        memo = attempt.memo_as(PuzzleMemo)
        if attempt.result == Result.WON:
            return
        attempt.clock = at
        match action.verb:
            case "restart" if memo.chain:
                memo.restarted, memo.retries = True, memo.retries + 1
                self._go_back(attempt, 0, "restart")
            case "undo" if memo.chain:
                memo.retries += attempt.latest()[0].text != "undo"
                self._go_back(attempt, len(memo.chain) - 1, "undo")
            case "rewind" if (lost_at := self._lost_at(attempt)) is not None:
                attempt.hints += 1
                self._go_back(attempt, lost_at, "rewind")
            case "reveal" if attempt.result:
                memo.revealed = True
            case "hint" if not attempt.result:
                attempt.hint(HINT_STAGES if self._lost_at(attempt) is None else 1)
            case "play" if not attempt.result and (move := move_in(attempt, action)):
                if try_move(attempt, move, action.seen) is Verdict.MADE:
                    memo.chain = [*memo.chain, write_move(move)]
                    if not plays(attempt.table, YOU):
                        self.end_try(attempt, memo)

    def end_try(self, attempt: Attempt, memo: PuzzleMemo) -> None:
        solved = self.is_on_course(attempt.table)
        if not memo.position:
            memo.position, memo.best = self.position.query, self.position.solution.best
            memo.themes = [theme.value for theme in themes_of(self.position)]
            memo.first_length, memo.first_hints = len(memo.chain), attempt.hints
            memo.first_clean = solved and not attempt.hints and not memo.restarted
        if solved:
            helped = attempt.hints + memo.retries
            attempt.finish(Result.WON, 1 if memo.revealed or helped > 2 else 2 if helped else 3)
        else:
            attempt.record(Kind.WRONG, Mistake.SHORT_CHAIN, str(len(memo.chain)))
            attempt.slip(Mistake.SHORT_CHAIN)
            attempt.finish(Result.LOST)

    def wrong_answer(self, attempt: Attempt, event: Event) -> str:
        if self.position.shut_out:
            return _("The chain ended with a play left for North.")
        return _("The chain stopped at %s.") % self._count(int(event.detail))

    def scene(self, attempt: Attempt, *, arriving: bool) -> Scene:
        length = attempt.table.you.played
        if attempt.result:
            return self._ending(attempt)
        scene = Scene(self.task, notice=self._opening(length))
        scene.buttons = [Button("hint", _("Hint"))]
        if length:
            scene.buttons = [
                *scene.buttons,
                Button("restart", _("Restart")),
                Button("undo", _("Undo")),
            ]
        if attempt.hint_stage:
            self._hint(attempt, scene)
        for event in attempt.latest():
            if notice := setback(event, attempt.table.rules):
                # A face-up draw pile lies where the wheel would go.
                scene.notice = notice._replace(wheel=None) if self.position.draw else notice
            elif event.text == "rewind":
                scene.notice = Notice(_("It was lost here. Try a different play."))
        return scene

    def _opening(self, length: int) -> Notice:
        if length:
            return Notice(_("So far: %s.") % self._count(length))
        if self.position.draw:
            return Notice(_("Time stands still. Each play draws the next card into your hand."))
        return Notice(_("Time stands still. Play one higher or one lower, on either pile."))

    def _hint(self, attempt: Attempt, scene: Scene) -> None:
        table = attempt.table
        if not self.is_on_course(table):
            scene.notice = Notice(_("It cannot be solved from here. Rewind to where it was lost."))
            scene.buttons = [Button("rewind", _("Rewind"), primary=True), *scene.buttons[1:]]
            return
        play = self.position.solver.best_plays(table)[0]
        place = f"centre-{play.pile}"
        words, scene.glow = (
            (_("Use the pile with the %s.") % card_name(table.tops[play.pile]), [place]),
            (_("Use your %s.") % card_name(play.card), [play.card]),
            (play_words(table, play), [place, play.card]),
        )[attempt.hint_stage - 1]
        scene.notice = Notice(words)

    def _ending(self, attempt: Attempt) -> Scene:
        scene = Scene(self.task, state="over", mode="look")
        count = self._count(attempt.table.you.played)
        replay = Button("replay", _("Replay"), url=reverse("puzzle-replay", args=[attempt.id]))
        onward = self.next_button(attempt, *self.onward(attempt))
        if attempt.result == Result.WON:
            scene.banner = Banner(_("Solved!"), stars=attempt.stars)
            about = " · ".join(str(Theme(name).label) for name in attempt.memo["themes"])
            scene.notice = Notice(f"{count}. {about}".strip(), "good")
            scene.buttons = [replay, onward]
            return scene
        text = _("%s. A longer chain is there.") % count
        for play in plays(attempt.table, NORTH)[:1]:
            facts = pair(play.card, attempt.table.tops[play.pile])
            text = _("Not shut out: North's %(card)s fits on the %(top)s.") % facts
        scene.notice = Notice(text, "bad")
        scene.buttons = [
            Button("restart", _("Retry"), primary=True),
            Button("rewind", _("Rewind")),
            replay,
            onward._replace(label=_("Skip"), primary=False),
        ]
        return scene

    def _count(self, length: int) -> str:
        if self.position.shut_out:
            return _("%d played") % length
        return _("%(length)d of %(best)d") % {"length": length, "best": self.position.solution.best}

    def is_on_course(self, table: Table) -> bool:
        best = self.position.solver.solve(table).best
        so_far = 0 if self.position.shut_out else table.you.played
        return so_far + best == self.position.solution.best

    def _lost_at(self, attempt: Attempt) -> int | None:
        """How many plays of the chain were still sound, if one was not."""
        table = attempt.start
        for index, move in enumerate(map(read_move, attempt.memo["chain"])):
            table = apply(table, move)
            if not self.is_on_course(table):
                return index
        return None

    def _go_back(self, attempt: Attempt, length: int, why: str) -> None:
        memo = attempt.memo_as(PuzzleMemo)
        memo.chain = memo.chain[:length]
        attempt.reopen(reduce(apply, map(read_move, memo.chain), attempt.start), why)


def load(query: str) -> Puzzle:
    return Puzzle(from_query(query))
