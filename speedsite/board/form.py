"""Read the board's form into an action."""

import re
from uuid import uuid4

from django.http import QueryDict
from django.utils.translation import gettext as _

from speedsite.attempts.activity import Action
from speedsite.rules.cards import CARDS, Card
from speedsite.rules.layouts import HAND_SIZE
from speedsite.web.refusals import RefusedError

_WORD = re.compile(r"[a-z0-9-]{1,32}")
_NUMBER = re.compile(r"[0-9]{1,10}")


def read_action(form: QueryDict) -> Action:
    def field(name: str, shape: re.Pattern[str], default: str = "") -> str:
        value = form.get(name, default)
        if not shape.fullmatch(value):
            raise _unreadable(name)
        return value

    codes = " ".join(form.getlist("card")).split()
    if len(codes) > HAND_SIZE:
        raise _unreadable("card")
    action = Action(
        "",
        tuple(_card("card", code) for code in codes),
        seen=_card("seen", code) if (code := form.get("seen")) else None,
        at=int(field("at", _NUMBER, "0")),
        id=field("action-id", _WORD) if "action-id" in form else uuid4().hex[:10],
    )
    if "pile" in form:
        return action._replace(verb="play", target=int(field("pile", _NUMBER)))
    if "slot" in form:
        return action._replace(verb="fill", target=int(field("slot", _NUMBER)))
    if "choice" in form:
        return action._replace(verb="choose", choice=field("choice", _WORD))
    return action._replace(verb=field("do", _WORD))


def _card(name: str, code: str) -> Card:
    if (card := CARDS.get(code.strip().upper())) is None:
        raise _unreadable(name)
    return card


def _unreadable(name: str) -> RefusedError:
    return RefusedError(400, _("The “%s” of that move cannot be read. Reload the page.") % name)
