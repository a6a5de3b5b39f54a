"""A pupil who has only picked their animal is lent the class's work, and nothing else.

Their `learner` cookie holds the tablet's id. The learner's own id would open everything, so it
reaches neither a cookie nor a ticket.
"""

from urllib.parse import urlsplit
from uuid import uuid4

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from speedsite.learners.identity import visitor
from speedsite.web.guards.access import access_of
from speedsite.web.guards.refusals import RefusedError
from speedsite.web.http.framing import is_embedded
from tutorial.classroom.visitors.membership import link_followed
from tutorial.classroom.visitors.tablet import presented_id, presented_tablet, tablet_of


class PickMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        lend_picked_learner(request)

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        if is_embedded(request) or not visitor(request).alias or _is_open_to_a_pick(request):
            return None
        context = {"title": _("This needs your own code")}
        return render(request, "classroom/room/class_work_only.html", context, status=403)


def lend_picked_learner(request: HttpRequest) -> None:
    who = visitor(request)
    if who.presented is None or who.presented != presented_id(request):
        return
    if tablet := presented_tablet(request):
        who.alias, who.presented = tablet.id, tablet.pupil.learner_id
        vars(request)["tablet"] = tablet
    else:
        vars(request)["pick_is_over"] = True
        who.presented, who.current = None, uuid4()
        who.news = _("You are not playing as that animal any more.")


def refuse_if_pick_is_over(request: HttpRequest) -> None:
    if pick_is_over(request):
        raise RefusedError(409, visitor(request).news)


def pick_is_over(request: HttpRequest) -> bool:
    return "pick_is_over" in vars(request)


def _is_open_to_a_pick(request: HttpRequest) -> bool:
    if (picked := access_of(request).picked) == "always":
        return True
    link, tablet = link_followed(request), tablet_of(request)
    if not (link and tablet and link.classroom_id == tablet.pupil.classroom_id):
        return False
    addresses = [*link.addresses, *(one.url for item in link.items for one in item.activities)]
    return picked == "in a link" or request.path in {urlsplit(one).path for one in addresses}
