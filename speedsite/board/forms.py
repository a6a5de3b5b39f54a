"""The board's post."""

from enum import StrEnum
from typing import Any, TypeVar
from uuid import uuid4

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from speedsite.attempts.actions import Action, Away, Verb
from speedsite.attempts.zones import Place
from speedsite.rules.cards import Pile, cards
from speedsite.rules.table import Seat
from speedsite.web.refusals import RefusedError

MOST_CARDS = 8
AnyForm = TypeVar("AnyForm", bound=forms.Form)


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


def _one_of(words: type[StrEnum]) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        required=False, choices=[(one, one) for one in words], coerce=words
    )


class ActionForm(forms.Form):
    card = CardsField()
    pile = _count()
    slot = _count()
    choice = ChoiceField(required=False, max_length=32)
    do = _one_of(Verb)
    seen = CardsField()
    at = _count()
    looked = _count()
    lag = _count()
    why = _one_of(Away)
    seat = forms.IntegerField(required=False, min_value=min(Seat), max_value=max(Seat))
    action_id = forms.SlugField(required=False, max_length=32)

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

    def action(self, seat: Seat, *, either_seat: bool = False) -> Action:
        """The seat is the ticket's, unless both are played on this device."""
        values = self.cleaned_data
        return Action(
            Seat(values["seat"]) if either_seat and values["seat"] is not None else seat,
            values["do"],
            values["card"],
            values.get("target", 0),
            values["choice"],
            values["seen"],
            values["looked"],
            values["at"] or 0,
            values["action_id"] or uuid4().hex[:10],
            values["why"] or Away.ASKED,
            values["lag"] or 0,
        )


class ShownForm(forms.Form):
    since = _count()


def read(shape: type[AnyForm], data: QueryDict) -> AnyForm:
    form = shape(data)
    if not form.is_valid():
        message = _("The “%s” of that move cannot be read. Reload the page.")
        raise RefusedError(400, message % form.add_prefix(next(iter(form.errors))))
    return form


def shown_in(data: QueryDict) -> int | None:
    """How much of the log the page shows now. The answer animates the rest."""
    length: int | None = read(ShownForm, data).cleaned_data["since"]
    return length
