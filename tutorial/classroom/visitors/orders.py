"""What the page that is being drawn has to do with an open room: it is led, or it leads."""

from jinja2 import pass_context
from jinja2.runtime import Context

from speedsite.web.guards.access import access_of
from tutorial.classroom.models import Link
from tutorial.classroom.room import presence
from tutorial.classroom.room.lead import commands, following
from tutorial.classroom.room.lead.following import ASIDE, SEATING, TABLE, WAITING, Orders, Screen
from tutorial.classroom.room.lead.models import ClassTable, Lead
from tutorial.classroom.teachers.keys import classes_of
from tutorial.classroom.visitors.desk import ClassRequest


@pass_context
def teachers_orders(context: Context) -> Orders | None:
    """None for a page that cannot be led. Outside an open room, this takes no query."""
    request: ClassRequest = context["request"]
    desk = request.desk
    if desk.pupil is None or access_of(request).led == "never":
        return None
    room, names = presence.room_of(desk.pupil.classroom), following.names_of(desk.pupils)
    link = desk.link or context.get("link")
    link = link if isinstance(link, Link) else None
    if link and not (room.is_open and link.code == room.link_id):
        may_open = link.classroom_id == desk.pupil.classroom_id and not link.closed
        return following.wait(link.code, Screen(_place(context, 0), names)) if may_open else None
    tablet = desk.tablet
    if not (room.is_open and tablet and (link or tablet.is_led)):
        return None
    if (lead := commands.lead_at(str(room.link_id))) is None:
        return None
    is_aside = access_of(request).led == "aside"
    screen = Screen(_place(context, lead.move) if link or is_aside else "", names)
    if tablet.is_led and not context.get("needs_table"):
        return following.orders_for(lead, tablet, screen)
    # A page writes nothing, so its script asks to be let in.
    return Orders(screen.address(lead.link_id, enter="on"), lead.is_eyes_up)


def link_being_led(request: ClassRequest) -> Link | None:
    """A teacher's orders last for as long as any of their pages is open."""
    if not request.path.startswith("/teach/"):
        return None
    leads = Lead.objects.in_use().filter(room__classroom__in=classes_of(request))
    lead = leads.select_related("link__classroom__room").order_by("-room__closes_at").first()
    return lead.link if lead else None


def _place(context: Context, move: int) -> str:
    request = context["request"]
    if access_of(request).led == "aside":
        return f"{ASIDE} {move}"
    if "needs_table" in context:
        return f"{SEATING if context['needs_table'] else WAITING} {move}"
    if isinstance(context.get("table"), ClassTable):
        return f"{TABLE} {move} {context['table'].id.hex}"
    activity = context.get("activity")
    return str(activity.key.topic if activity else request.path)
