"""A pupil who has only picked their animal is lent the class's work, and nothing else.

Their `learner` cookie holds the tablet's id. The learner's own id would open everything, so it
reaches neither a cookie nor a ticket.
"""

from urllib.parse import urlsplit

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from speedsite.learners.visitor import Request
from speedsite.web.guards.access import access_of
from speedsite.web.guards.refusals import RefusedError
from speedsite.web.http.framing import is_embedded
from tutorial.classroom.visitors.membership import link_followed
from tutorial.classroom.visitors.tablet import presented_id, presented_tablet, tablet_of


class PickMiddleware(MiddlewareMixin):
    def process_request(self, request: Request) -> None:
        lend_picked_learner(request)

    def process_view(self, request: Request, *view: object) -> HttpResponse | None:
        if is_embedded(request) or not request.visitor.alias or _is_open_to_a_pick(request):
            return None
        context = {"title": _("This needs your own code")}
        return render(request, "classroom/room/class_work_only.html", context, status=403)


def lend_picked_learner(request: Request) -> None:
    who = request.visitor
    if who.claimed is None or who.claimed != presented_id(request):
        return
    if tablet := presented_tablet(request):
        who.become(tablet.pupil.learner_id, alias=tablet.id)
        vars(request)["tablet"] = tablet
    else:
        vars(request)["pick_is_over"] = True
        who.become(None, message=_("You are not playing as that animal any more."))
        who.make_personal()


def refuse_if_pick_is_over(request: Request) -> None:
    if pick_is_over(request):
        raise RefusedError(409, request.visitor.message)


def pick_is_over(request: Request) -> bool:
    return "pick_is_over" in vars(request)


def _is_open_to_a_pick(request: Request) -> bool:
    if (picked := access_of(request).picked) == "always":
        return True
    link, tablet = link_followed(request), tablet_of(request)
    if not (link and tablet and link.classroom_id == tablet.pupil.classroom_id):
        return False
    addresses = [*link.addresses, *(one.url for item in link.items for one in item.activities)]
    return picked == "in a link" or request.path in {urlsplit(one).path for one in addresses}
