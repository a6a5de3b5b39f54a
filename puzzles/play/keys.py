"""The one place that reads and writes a puzzle's key."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple
from uuid import UUID

from puzzles.daily.dailies import DailySource
from puzzles.making.recipes import Level
from puzzles.play.sprint_misses import MissSource
from puzzles.position.positions import Position, from_query
from puzzles.source import KIND, Source
from puzzles.training.counting import Stake
from puzzles.training.source import TrainingSource
from speedsite.attempts.keys import ActivityKey


class PuzzleKey(NamedTuple):
    position: Position
    source: Source

    def write(self) -> ActivityKey:
        return ActivityKey(KIND, self.position.query, str(self.source))

    @classmethod
    def read(cls, key: ActivityKey) -> PuzzleKey:
        source = Source()
        match key.source.split():
            case ["daily", day, level]:
                source = DailySource(date.fromisoformat(day), Level(level))
            case ["rated", difficulty, pattern, owed, *focus]:
                source = TrainingSource("".join(focus), Stake(int(difficulty), pattern, int(owed)))
            case ["training", rung, *focus]:
                source = TrainingSource("".join(focus), rung=int(rung))
            case ["miss", attempt, number]:
                source = MissSource(UUID(attempt), int(number))
        return cls(from_query(key.subject), source)
