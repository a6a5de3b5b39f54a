from django.db import models

from puzzles.generator import Level


class Daily(models.Model):
    """Stored when first shown, so that no later generator can change a published puzzle."""

    date = models.DateField()
    level = models.CharField(max_length=6, choices=Level)
    position = models.CharField(max_length=120)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["date", "level"], name="one_daily")]

    def __str__(self) -> str:
        return f"{self.date} {self.level}"
