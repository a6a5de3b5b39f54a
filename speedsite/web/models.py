from django.db import models
from django.utils import timezone


class Receipt(models.Model):
    """A form that has been acted on. Neither its fields nor its sender can be read from this."""

    fingerprint = models.CharField(max_length=64, primary_key=True)
    led_to = models.TextField()
    made_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.led_to
