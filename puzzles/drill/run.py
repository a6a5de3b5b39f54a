"""One run through a drill: its questions, its answers and its clock."""

from random import Random

from puzzles.drill.dealing import Question, round_of_facts, turn_for
from puzzles.drill.facts import Answer, Ring
from puzzles.drill.kinds import DrillKind
from puzzles.sprint.clock import Countdown

TIME_MS = 60_000
PENALTY_MS = 3_000
"""A guesser is wrong four times for each point, and so scores about five."""
UNTIMED_QUESTIONS = 13
MOST_QUESTIONS = 300
"""More than anyone can answer in the time, and fewer than a log can hold."""
AHEAD = 5
"""The questions that a page is sent early, so that it need not wait for the next."""
QUICKEST_MS = {DrillKind.MINUTE: 250, DrillKind.NEXT_CARD: 100}
"""Any quicker is a guess or a bounce. A next card can be chosen before its turn."""
SLOWEST_MS = 12_000
"""Any slower, and the player was not looking."""


class Run(Countdown):
    allowed: int = TIME_MS
    best_before: int = 0
    extras: list[int] = []
    """The facts that this learner is asked more often."""
    to_ask: list[int] = []
    """The facts left in this round of them."""
    questions: list[Question] = []
    """The one on the table, and then those ahead."""
    number: int = 0
    dealt_at: int = 0
    """How long the log was once the question on the table had been dealt."""
    score: int = 0
    streak: int = 0
    misses: int = 0
    has_slipped: bool = False
    """Whether a wrong card has been tried in this turn."""
    answers: list[Answer] = []
    """Only those that count as samples."""
    ring: Ring | None = None
    """Set at the end, from this run and the learner's last few."""
    was_stopped: bool = False

    @property
    def is_over(self) -> bool:
        return self.ring is not None

    @property
    def is_guesswork(self) -> bool:
        """Such a run takes seconds, so it could be repeated until luck beat an honest score."""
        return self.misses > self.score

    def move_on(self, kind: DrillKind, rng: Random) -> None:
        if self.questions and self.questions.pop(0).fact is not None:
            self.has_slipped = False
        self.number += 1
        while len(self.questions) <= (AHEAD if kind.is_timed else 0):
            self.to_ask = self.to_ask or round_of_facts(self.extras, rng)
            self.questions += turn_for(kind, self.to_ask.pop(0), rng)

    def answer(self, kind: DrillKind, *, is_right: bool, took: int | None) -> None:
        fact = self.questions[0].fact
        is_plausible = not kind.is_timed or QUICKEST_MS[kind] <= (took or 0) <= SLOWEST_MS
        if fact is not None and is_plausible and not self.has_slipped:
            self.answers.append(Answer(fact, is_right, took if took and kind.is_timed else 0))
        if not is_right:
            self.streak, self.misses, self.has_slipped = 0, self.misses + 1, True
            self.allowed -= PENALTY_MS
        # With no clock a question stays until it is answered, so only its first try can score.
        elif kind.is_timed or not self.has_slipped:
            self.score, self.streak = self.score + 1, self.streak + 1
