from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import Self, TypeVar
from uuid import UUID, uuid4

from django.db import models
from django.utils import timezone
from django.utils.crypto import salted_hmac

from speedsite.attempts.events import Event, Kind, history, read_event
from speedsite.attempts.mistakes import Mistake
from speedsite.learners.models import Learner
from speedsite.rules.engine import apply
from speedsite.rules.moves import Move, Play
from speedsite.rules.notation import read_table, write_move, write_table
from speedsite.rules.table import Table

Memo = TypeVar("Memo")

MOST_EVENTS = 1000


class Result(models.TextChoices):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def of(self, learner: UUID | None, kind: str) -> Self:
        """A learner's attempts at one kind of activity. Nobody has none."""
        if learner is None:
            return self.none()
        return self.filter(learner=learner, activity__startswith=f"{kind}:")


class Attempt(models.Model):
    """Activities change an attempt in memory through these methods; `store` saves it."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    learner = models.ForeignKey(Learner, models.CASCADE, null=True, db_index=False)
    activity = models.CharField(max_length=200)
    version = models.CharField(max_length=16, blank=True)
    assignment = models.CharField(max_length=32, blank=True)
    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)
    result = models.CharField(max_length=5, choices=Result, blank=True)
    stars = models.PositiveSmallIntegerField(default=0)
    hints = models.PositiveSmallIntegerField(default=0)
    slips = models.TextField(blank=True)
    clock = models.PositiveIntegerField(default=0)
    revision = models.PositiveIntegerField(default=0)
    memo = models.JSONField(default=dict)
    dealt = models.TextField()
    snapshot = models.TextField()
    action_ids = models.TextField(blank=True)
    log = models.TextField(blank=True)

    objects = AttemptQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["learner", "activity"], name="attempt_by_learner"),
            models.Index(
                fields=["assignment", "learner", "activity"], name="attempt_by_assignment"
            ),
        ]

    def __str__(self) -> str:
        return self.activity

    @cached_property
    def start(self) -> Table:
        return read_table(self.dealt)

    @cached_property
    def table(self) -> Table:
        return read_table(self.snapshot)

    @cached_property
    def fresh(self) -> list[tuple[Table, Event, Table]]:
        """The part of the history that this request added."""
        return []

    @property
    def events(self) -> list[Event]:
        return [read_event(line) for line in self.log.split("\n")[:-1]]

    @property
    def length(self) -> int:
        return self.log.count("\n")

    @property
    def mistakes(self) -> list[Mistake]:
        return [Mistake(name) for name in self.slips.split()]

    def history(self) -> Iterator[tuple[Table, Event, Table]]:
        return history(self.start, self.events)

    def latest(self, count: int = 1) -> list[Event]:
        """The last few events, newest first, at a cost that does not grow with the log."""
        return [read_event(line) for line in self.log.rsplit("\n", count + 1)[-2 : -count - 2 : -1]]

    def ends_with(self, kind: Kind, text: str, detail: str) -> bool:
        return any(event[1:] == (kind, text, detail) for event in self.latest())

    def memo_as(self, shape: type[Memo]) -> Memo:
        """The activity's own notes as a dataclass. Changes to it are saved with the attempt."""
        memo = shape(**self.memo)
        self.memo.update(vars(memo))
        memo.__dict__ = self.memo
        return memo

    def dice(self, purpose: str) -> Random:
        """The same dice every time for this purpose, which no browser can predict."""
        return Random(f"{self._seed}{purpose}")

    @cached_property
    def _seed(self) -> str:
        return salted_hmac("dice", self.id.bytes, algorithm="sha256").hexdigest()

    def lay(self, table: Table) -> None:
        self.start = self.table = table
        self.dealt = self.snapshot = write_table(table)

    def make(self, move: Move) -> None:
        after = apply(self.table, move)
        covered = self.table.centre[move.pile][0] if isinstance(move, Play) else ""
        self.record(Kind.MOVE, write_move(move), covered, after)

    def reset(self, table: Table, why: str) -> None:
        self.record(Kind.RESET, why, write_table(table), table)

    def record(
        self, kind: Kind, text: str = "", detail: str = "", after: Table | None = None
    ) -> None:
        event = Event(self.clock, kind, text, detail)
        self.fresh.append((self.table, event, after or self.table))
        self.table = after or self.table
        self.log += event.line

    def slip(self, slip: Mistake) -> None:
        self.slips += f"{slip} "

    def hint(self, most_stages: int) -> None:
        """Give the next stage of the hint. The last stage is shown again for free."""
        stage = self.hint_stage
        if stage < most_stages:
            self.hints += 1
        self.record(Kind.HINT, str(min(stage + 1, most_stages)))

    @property
    def hint_stage(self) -> int:
        """How many stages have been given since the table last changed."""
        for event in self.latest(20):
            if event.kind is Kind.HINT:
                return int(event.text)
            if event.kind in (Kind.MOVE, Kind.RESET):
                break
        return 0

    def finish(self, result: Result, stars: int = 0) -> None:
        self.result, self.stars, self.finished_at = result, stars, timezone.now()

    def reopen(self, table: Table, why: str) -> None:
        self.result, self.finished_at = "", None
        self.reset(table, why)
