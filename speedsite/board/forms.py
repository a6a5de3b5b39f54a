"""The board's post."""

from typing import Any
from uuid import uuid4

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from speedsite.attempts.actions import Action, Verb
from speedsite.attempts.zones import Place
from speedsite.rules.cards import Pile, cards
from speedsite.rules.table import Seat
from speedsite.web.refusals import RefusedError

MOST_CARDS = 8


class CardsField(forms.Field):
    """Cards come a field each from checkboxes, and as one list from the page's script."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> Pile:
        found = cards(" ".join(value).upper())
        if len(found) > MOST_CARDS:
            raise ValueError("too many cards")
        return found

    def clean(self, value: Any) -> Pile:
        try:
            return self.to_python(value)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


class ChoiceField(forms.CharField):
    def clean(self, value: Any) -> int | Place | None:
        if not (text := super().clean(value)):
            return None
        try:
            return int(text) if text.isdecimal() else Place.read(text)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


def _count() -> forms.IntegerField:
    return forms.IntegerField(required=False, min_value=0, max_value=10**10)


class ActionForm(forms.Form):
    card = CardsField()
    pile = _count()
    slot = _count()
    choice = ChoiceField(required=False, max_length=32)
    do = forms.TypedChoiceField(
        required=False, choices=[(verb, verb) for verb in Verb], coerce=Verb
    )
    seen = CardsField()
    at = _count()
    looked = _count()
    since = _count()
    action_id = forms.SlugField(required=False, max_length=32)

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        if not self.is_valid():
            message = _("The “%s” of that move cannot be read. Reload the page.")
            raise RefusedError(400, message % self.add_prefix(next(iter(self.errors))))

    def add_prefix(self, field_name: str) -> str:
        return field_name.replace("_", "-")

    def clean(self) -> None:
        values = self.cleaned_data
        if values.get("pile") is not None:
            values |= {"do": Verb.PLAY, "target": values["pile"]}
        elif values.get("slot") is not None:
            values |= {"do": Verb.FILL, "target": values["slot"]}
        elif values.get("choice") is not None:
            values["do"] = Verb.CHOOSE
        elif not values.get("do"):
            self.add_error("do", "missing")

    def action(self, seat: Seat) -> Action:
        values = self.cleaned_data
        return Action(
            seat,
            values["do"],
            values["card"],
            values.get("target", 0),
            values["choice"],
            values["seen"],
            values["looked"],
            values["at"] or 0,
            values["action_id"] or uuid4().hex[:10],
        )

    @property
    def shown(self) -> int | None:
        """How much of the log the page shows now. The answer animates the rest."""
        length: int | None = self.cleaned_data["since"]
        return length
