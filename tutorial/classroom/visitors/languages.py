"""A pupil's language is kept with the pupil, so it goes where they go and leaves when they do.

On a shared tablet, the finger on the globe may not be that of the child who is signed in. So a tap
is saved only when it can be nobody else's, and otherwise holds for that name on this device alone.
"""

import time
from typing import NamedTuple, Self

from speedsite.languages import choice
from speedsite.languages.offered import NAMES, current_language
from speedsite.learners.device import learners_here
from speedsite.learners.visitor import Proof, handle
from tutorial.classroom.models import Classroom, Pupil
from tutorial.classroom.teachers.keys import classes_of
from tutorial.classroom.visitors.desk import ClassRequest

COOKIE = "language-here"


class Tap(NamedTuple):
    """The latest on this device's globe, while a pupil was signed in."""

    pupil: str
    """Their handle."""
    language: str
    was: str
    """The pupil's own language until then."""
    saved_at: int = 0
    """In microseconds, if it became their own."""

    @classmethod
    def of(cls, request: ClassRequest, pupil: Pupil) -> Self | None:
        match request.COOKIES.get(COOKIE, "")[:60].split("."):
            case [who, language, was, at] if who == handle(pupil.learner_id) and at.isdecimal():
                if language in NAMES and was in ("", *NAMES):
                    return cls(who, language, was, int(at))
        return None

    def remember(self, request: ClassRequest) -> None:
        request.visitor.make_personal()
        request.visitor.cookies[COOKIE] = ".".join(map(str, self))


def speak_pupils_language(request: ClassRequest) -> None:
    # A move is spared the query, since its page's script says which language it is in.
    if choice.pages_language(request) or (pupil := request.desk.pupil) is None:
        return
    choice.choose_for(request, handle(pupil.learner_id))
    tap = Tap.of(request, pupil)
    own = tap.language if tap and not tap.saved_at and tap.was == pupil.language else pupil.language
    # The class's link is the same for all, so its language is for those with none.
    if not choice.named_language(request) or (own and request.path.lower().startswith("/c/")):
        choice.speak(own or pupil.classroom.language or current_language())


def choose_for_pupil(request: ClassRequest, language: str, named: str) -> bool:
    """`named` is the pupil whom the page showed. Says whether anyone was there to choose for."""
    if (pupil := request.desk.pupil) is None:
        return False
    tap = Tap(handle(pupil.learner_id), language, pupil.language)
    if named == tap.pupil and request.visitor.proof is Proof.OWN and not request.desk.partner:
        earlier = _doubtful_tap(request, pupil)
        tap = tap._replace(was=earlier.was if earlier else tap.was, saved_at=time.time_ns() // 1000)
        _save(pupil, language)
    tap.remember(request)
    return True


def greet_newcomer(
    request: ClassRequest, classroom: Classroom | None = None, expected: Pupil | None = None
) -> None:
    """For a page that signs someone in, who may not be the pupil that was here before."""
    choice.choose_for(request, "")
    if classroom is None and (known := expected or request.desk.pupil):
        classroom = known.classroom
    choice.speak(
        choice.asked_language(request)
        or choice.fresh_choice(request)
        or (expected and expected.language)
        or (classroom and classroom.language)
        or choice.devices_language(request)
    )


def hand_over(request: ClassRequest, pupil: Pupil | None, *, is_proven: bool) -> None:
    """As the device passes to this pupil, or to a guest."""
    leaver = request.desk.pupil
    if leaver and leaver != pupil and (tap := _doubtful_tap(request, leaver)):
        _save(leaver, tap.was)
        tap._replace(saved_at=0).remember(request)
    # In a teacher's browser, the device's language is the teacher's.
    if pupil and (chosen := choice.fresh_choice(request)) and not classes_of(request).exists():
        request.visitor.cookies[choice.CHOSEN_COOKIE] = ""
        if pupil.language:
            return
        others = Pupil.objects.filter(learner__in=learners_here(request)).exclude(id=pupil.id)
        if is_proven and not others.exists():
            _save(pupil, chosen)
        else:
            Tap(handle(pupil.learner_id), chosen, "").remember(request)


def _doubtful_tap(request: ClassRequest, pupil: Pupil) -> Tap | None:
    """Saved just now, with no play since: the next child may have made it, to find Not me."""
    tap = Tap.of(request, pupil)
    if not (tap and tap.language == pupil.language and choice.is_fresh(at := tap.saved_at / 1e6)):
        return None
    return tap if pupil.learner.last_used.timestamp() <= at else None


def _save(pupil: Pupil, language: str) -> None:
    Pupil.objects.filter(id=pupil.id).update(language=language)
