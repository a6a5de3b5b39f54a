from typing import Self

from django.db import models
from django.utils import timezone

from tutorial.classroom.models import Classroom, Link, Pupil


class Room(models.Model):
    classroom = models.OneToOneField(Classroom, models.CASCADE, primary_key=True)
    link = models.ForeignKey(Link, models.SET_NULL, null=True, related_name="+")
    """The lesson for which it was last opened."""
    closes_at = models.DateTimeField(default=timezone.now)
    revision = models.PositiveIntegerField(default=0)
    """Rises when the room opens or closes, and when anyone comes or goes."""

    def __str__(self) -> str:
        return f"Room {self.classroom_id.hex[:4]}"

    @property
    def is_open(self) -> bool:
        return self.link_id is not None and self.closes_at > timezone.now()


def put_room(classroom: Classroom, room: Room | None) -> Classroom:
    """For a class that was read together with its room, so that nothing asks for it again."""
    classroom.room = room or Room(classroom_id=classroom.id)
    return classroom


class TabletQuerySet(models.QuerySet["Tablet"]):
    def in_use(self) -> Self:
        return self.filter(until__gt=timezone.now()).select_related("pupil", "partner")

    def of(self, pupil: Pupil) -> Self:
        return self.filter(models.Q(pupil=pupil) | models.Q(partner=pupil))


class Tablet(models.Model):
    """One or two pupils at any device, for one lesson. The id is a secret in its cookie."""

    id = models.UUIDField(primary_key=True)
    pupil = models.OneToOneField(Pupil, models.CASCADE, related_name="+")
    """The one whom the device is signed in as."""
    partner = models.OneToOneField(Pupil, models.SET_NULL, null=True, related_name="+")
    pupil_picked = models.BooleanField(default=False)
    """Whether they only picked their animal, which proves nothing."""
    partner_picked = models.BooleanField(default=False)
    is_led = models.BooleanField(default=False)
    """Whether it has opened the room's link. One that is doing homework has not."""
    since = models.DateTimeField(default=timezone.now)
    until = models.DateTimeField()

    objects = TabletQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Tablet {self.id.hex[:4]}"

    @property
    def pupils(self) -> list[Pupil]:
        return [self.pupil, self.partner] if self.partner else [self.pupil]

    def was_picked(self, pupil: Pupil) -> bool:
        return self.pupil_picked if pupil == self.pupil else self.partner_picked
