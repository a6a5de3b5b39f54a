"""A pupil's language is kept with the pupil, so it goes where they go and leaves when they do."""

from contextlib import suppress
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.http import HttpResponse
from django.utils.deprecation import MiddlewareMixin

from speedsite.languages import choice
from speedsite.languages.choice import Pick, Whose
from speedsite.learners.visitor import Request
from speedsite.web.sql import Select
from tutorial.classroom.models import Classroom, Pupil
from tutorial.classroom.room.models import Room, put_room
from tutorial.classroom.teachers.keys import classes_of

_PUPIL = Select[Pupil, Classroom, Room | None](
    """FROM classroom_pupil pupil
    JOIN classroom_classroom classroom ON classroom.id = pupil.classroom_id
    LEFT JOIN room_room room ON room.classroom_id = classroom.id
    WHERE pupil.learner_id = COALESCE((SELECT heir FROM learners_retired WHERE id = %s), %s)""",
    pupil=Pupil,
    classroom=Classroom,
    room=Room,
)


class PupilLanguageMiddleware(MiddlewareMixin):
    def process_request(self, request: Request) -> None:
        # A teacher who has tried a pupil's card must still be able to read their own pages.
        if not request.path.startswith("/teach/"):
            speak_pupils_language(request)


def speak_pupils_language(request: Request) -> None:
    # A move is spared the query, since its page's script says which language it is in.
    if choice.pages_language(request):
        return
    # The view meets the same fault, and says so.
    with suppress(OperationalError, InterfaceError):
        if pupil := presented_pupil(request):
            choice.offer_pick(request, Whose.PUPIL)
            # The class's link is the same for all, so its language is for those with none.
            is_own = pupil.language and request.path.lower().startswith("/c/")
            if pupil.spoken_language and (is_own or not choice.named_language(request)):
                choice.speak(pupil.spoken_language)


def presented_pupil(request: Request) -> Pupil | None:
    """The one whom the cookie names, or their heir after a merge. Read once for a request."""
    if "pupil" not in vars(request):
        learner = request.visitor.claimed
        vars(request)["pupil"] = pupil_who_is(learner) if learner else None
    pupil: Pupil | None = vars(request)["pupil"]
    return pupil


def pupil_who_is(learner: UUID) -> Pupil | None:
    for pupil, classroom, room in _PUPIL.all(learner, learner):
        pupil.classroom = put_room(classroom, room)
        return pupil
    return None


def keep_for_pupil(request: Request, language: str) -> bool:
    pupil = presented_pupil(request)
    return bool(pupil and Pupil.objects.filter(id=pupil.id).update(language=language))


def greet_newcomer(
    request: Request, classroom: Classroom | None = None, expected: Pupil | None = None
) -> None:
    """For a page that signs someone in, who may not be the pupil that was here before."""
    choice.offer_pick(request, Whose.NEWCOMER)
    if classroom is None and (known := expected or presented_pupil(request)):
        classroom = known.classroom
    pick = _childs_pick(request)
    choice.speak(
        choice.asked_language(request)
        or (pick.language if _is_theirs(pick, expected) else "")
        or (expected and expected.language)
        or (classroom and classroom.language)
        or choice.devices_language(request)
    )


def adopt_pick(request: Request, pupil: Pupil) -> None:
    """What a child picked on the way in becomes their own."""
    if _is_theirs(pick := _childs_pick(request), pupil):
        Pupil.objects.filter(id=pupil.id).update(language=pick.language)


def clear_pick(request: Request) -> None:
    """Once a pupil has sat down, so that it does not pass to the next child too."""
    if _childs_pick(request).is_fresh:
        request.visitor.cookies[choice.PICKED_COOKIE] = ""


def leave_pick_to_device(request: Request, response: HttpResponse) -> None:
    """Once a guest has sat down, so that it does not replace the next pupil's own language."""
    if (pick := Pick.of(request)).is_fresh and pick.for_newcomer:
        choice.keep_pick(response, pick.language, for_newcomer=False)


def _childs_pick(request: Request) -> Pick:
    """In a teacher's browser, only a pick on the way in can be a child's."""
    pick = Pick.of(request)
    is_teachers = pick.is_fresh and not pick.for_newcomer and classes_of(request).exists()
    return Pick() if is_teachers else pick


def _is_theirs(pick: Pick, pupil: Pupil | None) -> bool:
    return pick.is_fresh and (pick.for_newcomer or not (pupil and pupil.language))
