from django.db import models

from speedsite.learners.models import Learner


class DrillBest(models.Model):
    learner = models.ForeignKey(Learner, models.CASCADE, db_index=False)
    kind = models.CharField(max_length=16)
    score = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["learner", "kind"], name="one_drill_best")]

    def __str__(self) -> str:
        return str(self.score)
