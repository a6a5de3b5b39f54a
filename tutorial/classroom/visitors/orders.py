"""Whether the page that is being drawn can be led, and where it says that it is."""

from django.urls import reverse
from jinja2 import pass_context
from jinja2.runtime import Context

from speedsite.web.guards.access import access_of
from tutorial.classroom.models import Link, Pupil
from tutorial.classroom.room import presence
from tutorial.classroom.room.lead import commands, early, following
from tutorial.classroom.room.lead.following import ASIDE, SEATING, TABLE, WAITING, Orders
from tutorial.classroom.room.lead.models import ClassTable


@pass_context
def teachers_orders(context: Context) -> Orders | None:
    """None for a page that cannot be led. Outside an open room, this takes no query."""
    request, header = context["request"], context["class_header"]
    pupil, link = header.player, header.link or context.get("link")
    if not isinstance(pupil, Pupil) or access_of(request).led == "never":
        return None
    room = presence.room_of(pupil.classroom)
    if not room.is_open:
        if isinstance(link, Link) and link.classroom_id == pupil.classroom_id and not link.closed:
            return Orders(early.address_for(link.code, _place(context, True, 0)))
        return None
    is_rooms_link = isinstance(link, Link) and link.code == room.link_id
    if isinstance(link, Link) and not is_rooms_link:
        return None
    follower = following.follower_of(pupil.learner_id)
    if follower and not context.get("needs_table"):
        return following.orders_for(follower, _place(context, is_rooms_link, follower.lead.move))
    if not (link and is_rooms_link and (lead := commands.lead_of(link))):
        return None
    query = {"at": _place(context, is_rooms_link, lead.move), "enter": "on"}
    return Orders(reverse("follow", args=[link.code], query=query), lead.is_eyes_up)


def _place(context: Context, is_rooms_link: bool, move: int) -> str:
    request = context["request"]
    if access_of(request).led == "aside":
        return f"{ASIDE} {move}"
    if not is_rooms_link:
        return ""
    if "needs_table" in context:
        return f"{SEATING if context['needs_table'] else WAITING} {move}"
    if isinstance(context.get("table"), ClassTable):
        return f"{TABLE} {move} {context['table'].id.hex}"
    activity = context.get("activity")
    return str(activity.key.topic if activity else request.path)
