"""A link's list of activities while it is being edited. It lives in the form's hidden fields."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tutorial.classroom.catalogue import Item, ItemError, item_at, told_apart
from tutorial.games.activity import Round
from tutorial.games.pace import Pace

MOST_ITEMS = 30


class Draft:
    def __init__(self, addresses: list[str]) -> None:
        self.items: list[Item] = []
        self.fault = ""
        for address in addresses[: MOST_ITEMS + 1]:
            self.add(address)

    @property
    def addresses(self) -> list[str]:
        return [item.address for item in self.items]

    @property
    def named(self) -> list[Item]:
        return told_apart(self.items)

    def fault_in_list(self) -> str:
        """Why it cannot be saved, or nothing."""
        return self.fault or ("" if self.items else _("Add at least one activity."))

    def add(self, address: str) -> None:
        try:
            item = item_at(address)
        except ItemError as error:
            self.fault = str(error)
            return
        topics = {topic for other in self.items for topic in other.topics}
        if len(self.items) >= MOST_ITEMS:
            self.fault = ngettext(
                "A link holds %(count)d activity at most.",
                "A link holds %(count)d activities at most.",
                MOST_ITEMS,
            ) % {"count": MOST_ITEMS}
        elif item.address in self.addresses or topics.intersection(item.topics):
            fault = _("“%(activity)s”, or a part of it, is in the list already.")
            self.fault = fault % {"activity": item.title()}
        elif any(
            isinstance(one, Round) and one.setup.pace == Pace.ADAPTIVE for one in item.activities
        ):
            self.fault = _("Give the game a fixed pace, so that every pupil meets the same North.")
        else:
            self.items.append(item)

    def edit(self, command: str) -> None:
        """A verb, then an address: a place in the list would be out of date after a quick click."""
        verb, _space, address = command.partition(" ")
        if verb == "restore" and address not in self.addresses:
            self.add(address)
        elif verb in ("up", "down", "remove") and address in self.addresses:
            index = self.addresses.index(address)
            item = self.items.pop(index)
            if verb != "remove":
                self.items.insert(max(index + (1 if verb == "down" else -1), 0), item)
