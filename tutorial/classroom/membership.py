"""Who may work through a lesson link."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

from speedsite.board.render import assignment_in
from speedsite.learners.codes import tidy
from speedsite.learners.identity import learner_id
from tutorial.classroom.keys import held_keys
from tutorial.classroom.models import Link


def find_link(typed: str) -> Link | None:
    return Link.objects.select_related("classroom").filter(code=tidy(typed)).first()


def belongs(request: HttpRequest, link: Link) -> bool:
    classroom = link.classroom
    return not classroom.has_pupils or classroom.pupils.filter(learner=learner_id(request)).exists()


def may_work(request: HttpRequest, link: Link) -> bool:
    """The teacher may too, as a preview: only pupils' attempts reach the results."""
    is_teacher = link.classroom.key_hash in held_keys(request)
    return is_teacher or (not link.closed and belongs(request, link))


def current_work(learner: UUID) -> Link | None:
    """The newest open link of the learner's class."""
    return Link.objects.filter(classroom__pupils__learner=learner, closed=False).first()


class AssignmentMiddleware(MiddlewareMixin):
    """Work that would never reach the results goes to the link's own page, which says why."""

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        if not (code := assignment_in(request)):
            return None
        link = find_link(code)
        return None if link and may_work(request, link) else redirect("link", code)
