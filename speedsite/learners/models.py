from hashlib import sha256
from uuid import uuid4

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from speedsite.learners.codes import PERSONAL_LENGTH, grouped, personal_code

RETIRED_MARK = "-"
"""Begins a retired learner's code until their row goes, which is after all their work has."""
SENT_OUT = gettext_lazy("You are not playing as that animal any more.")


class LivingLearners(models.Manager["Learner"]):
    def get_queryset(self) -> models.QuerySet["Learner"]:
        return super().get_queryset().exclude(code__startswith=RETIRED_MARK)


class Learner(models.Model):
    """The id is the secret in the learner's cookie: never show it to anyone else."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    code = models.CharField(max_length=PERSONAL_LENGTH, unique=True, default=personal_code)
    last_used = models.DateTimeField(default=timezone.now, db_index=True)

    objects = LivingLearners()
    with_retired = models.Manager["Learner"]()

    def __str__(self) -> str:
        return f"Learner {self.id.hex[:4]}"

    @property
    def printed_code(self) -> str:
        return grouped(self.code)


class Reason(models.TextChoices):
    MERGED = "merged"
    REISSUED = "reissued"
    REMOVED = "removed"
    CLASS_DELETED = "class-deleted"
    DELETED = "deleted"
    EXPIRED = "expired"
    SENT_OUT = "sent-out"
    """The id is that of a sign-in which a teacher ended. Its learner lives on."""


class Retired(models.Model):
    """The id of a deleted learner, kept for as long as a cookie could hold it."""

    id = models.UUIDField(primary_key=True)
    reason = models.CharField(max_length=16, choices=Reason)
    heir = models.UUIDField(null=True, db_index=True)
    """The learner that this one was merged into."""
    code_hash = models.CharField(max_length=64, blank=True, default="", db_index=True)
    """So that a code slip which no longer works can say why."""
    retired_on = models.DateField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return f"Learner {self.id.hex[:4]}, {self.reason}"

    @property
    def message(self) -> str:
        return {
            # Translators: A pupil had two animal names by mistake, and now has one.
            Reason.MERGED: _("Your teacher has joined up your two names. All your work is here."),
            # Translators: A code slip is a piece of paper with the pupil's code.
            Reason.REISSUED: _("Your teacher has made you a new code slip. Ask for it."),
            Reason.REMOVED: _("Your teacher has taken your name out of the class."),
            Reason.CLASS_DELETED: _("Your class has been deleted, and its work has gone too."),
            Reason.DELETED: _("Your progress has been deleted. You can start again."),
            Reason.EXPIRED: _("You were away so long that your progress was deleted."),
            Reason.SENT_OUT: str(SENT_OUT),
        }[Reason(self.reason)]


def hash_code(code: str) -> str:
    return sha256(ascii(code).encode()).hexdigest()
