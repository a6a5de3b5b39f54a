from django.db import models
from django.utils import timezone

from puzzles.making.recipes import Level
from speedsite.learners.models import Learner


class Daily(models.Model):
    """Stored when first shown, so that no later generator can change a published puzzle."""

    date = models.DateField()
    level = models.CharField(max_length=6, choices=Level)
    position = models.CharField(max_length=120, db_index=True)
    tried = models.PositiveIntegerField(default=0)
    solved_first = models.PositiveIntegerField(default=0)
    """How many learners have ended a first try at it, and how many of those were clean."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["date", "level"], name="one_daily")]

    def __str__(self) -> str:
        return f"{self.date} {self.level}"


class SolvedDay(models.Model):
    """A date of whose dailies the learner has solved at least one."""

    learner = models.ForeignKey(Learner, models.CASCADE, db_index=False)
    day = models.DateField()
    in_time = models.BooleanField()
    hours_east = models.SmallIntegerField(null=True)
    """The time zone of the solve, to tell a day lost to travel from a day missed."""
    streak = models.PositiveIntegerField(default=0)
    """The days in a row that end with this one."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["learner", "day"], name="one_solved_day")]
        indexes = [models.Index(fields=["learner", "streak"], name="solved_day_by_streak")]

    def __str__(self) -> str:
        return str(self.day)


class Outcome(models.TextChoices):
    OPEN = "open"
    SOLVED = "solved"
    MISSED = "missed"
    UNRATED = "unrated"


class Trained(models.Model):
    """A training puzzle that the learner has begun. Only their newest can be open."""

    learner = models.ForeignKey(Learner, models.CASCADE, db_index=False)
    theme = models.CharField(max_length=20, blank=True)
    """The format or theme that was asked for, if any."""
    position = models.CharField(max_length=120)
    pattern = models.CharField(max_length=8, blank=True)
    difficulty = models.PositiveSmallIntegerField(default=0)
    """The puzzle's rating."""
    outcome = models.CharField(max_length=7, choices=Outcome, default=Outcome.UNRATED)
    changed_at = models.DateTimeField(default=timezone.now)
    rating = models.FloatField()
    deviation = models.FloatField()
    volatility = models.FloatField()
    """The learner's, once this puzzle has counted. Until then, as they were before it."""
    gain = models.PositiveSmallIntegerField(default=0)
    best = models.PositiveSmallIntegerField(default=0)
    """The highest rating that any try so far has left them with. 0 until one has counted."""

    class Meta:
        indexes = [
            models.Index(fields=["learner", "id"], name="trained_in_order"),
            models.Index(fields=["learner", "theme", "id"], name="trained_by_age"),
            models.Index(fields=["learner", "position"], name="trained_by_position"),
        ]

    def __str__(self) -> str:
        return self.position


class Correction(models.Model):
    """How much harder first tries have shown a pattern to be than its starting rating."""

    pattern = models.CharField(max_length=8, primary_key=True)
    points = models.FloatField(default=0)
    deviation = models.FloatField()

    def __str__(self) -> str:
        return self.pattern
