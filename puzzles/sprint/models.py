from django.db import models
from django.utils import timezone

from speedsite.learners.models import Learner


class Lineup(models.Model):
    """The puzzles of a code that several may play, stored so that no generator changes them."""

    code = models.CharField(max_length=16, primary_key=True)
    positions = models.TextField(blank=True)
    """A line for each, as far as anyone has got."""
    last_used = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.code


class Best(models.Model):
    learner = models.ForeignKey(Learner, models.CASCADE, db_index=False)
    is_timed = models.BooleanField()
    score = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["learner", "is_timed"], name="one_best")]

    def __str__(self) -> str:
        return str(self.score)
