"""The people at one device, each with a name and a picture."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from speedsite.learners.device import learners_here
from speedsite.learners.visitor import Request, handle
from tutorial.classroom.animals import ANIMALS, guest_name
from tutorial.classroom.models import Pupil
from tutorial.classroom.visitors.desk import ClassRequest
from tutorial.classroom.visitors.signing_in import is_taken


class Person(NamedTuple):
    id: UUID
    animal: int
    pupil: Pupil | None
    last_played: datetime | None
    """None for a guest who has not yet made a move."""
    is_current: bool

    def __str__(self) -> str:
        return str(self.pupil or guest_name(self.animal))

    @property
    def handle(self) -> str:
        return handle(self.id)


def people_here(request: Request) -> list[Person]:
    """A pupil's picture is their name's. Each guest gets one that nobody else here has."""
    current = request.visitor.shown_id
    played = {one.id: one.last_used for one in learners_here(request)}
    enrolled = Pupil.objects.filter(learner__in=played).select_related("classroom__room")
    pupils = {pupil.learner_id: pupil for pupil in enrolled}
    taken = {pupil.animal for pupil in pupils.values()}
    people = []
    for one in dict.fromkeys((*played, current)):
        pupil = pupils.get(one)
        animal = pupil.animal if pupil else _free_animal(one, taken)
        taken.add(animal)
        people.append(Person(one, animal, pupil, played.get(one), one == current))
    return people


def people_to_offer(request: ClassRequest) -> list[Person]:
    """Those with something saved, unless they are in the room at another tablet."""
    saved = (one for one in people_here(request) if one.last_played)
    return [one for one in saved if not (one.pupil and is_taken(request, one.pupil))]


def current_person(request: Request) -> Person:
    return next(one for one in people_here(request) if one.is_current)


def person_named(request: Request, named: str) -> Person | None:
    return next((one for one in people_here(request) if one.handle == named), None)


def _free_animal(guest: UUID, taken: set[int]) -> int:
    """It starts from the guest's id, so that their picture tends to follow them about."""
    first = int(handle(guest), 16)
    in_turn = [(first + step) % len(ANIMALS) for step in range(len(ANIMALS))]
    return next((one for one in in_turn if one not in taken), in_turn[0])
