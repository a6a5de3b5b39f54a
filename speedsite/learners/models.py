from uuid import UUID, uuid4

from django.db import models
from django.utils import timezone

from speedsite.learners.codes import PERSONAL_LENGTH, grouped, personal_code


class Learner(models.Model):
    """The id is the secret in the learner's cookie: never show it to anyone else."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    code = models.CharField(max_length=PERSONAL_LENGTH, unique=True, default=personal_code)
    last_used = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Learner {self.id.hex[:4]}"

    @property
    def printed_code(self) -> str:
        return grouped(self.code)

    @staticmethod
    def touch(learner_id: UUID) -> None:
        """Make the row if this is the learner's first action, and put off its expiry."""
        Learner.objects.bulk_create(
            [Learner(id=learner_id)],
            update_conflicts=True,
            update_fields=["last_used"],
            unique_fields=["id"],
        )
