from typing import Any

from django import forms
from django.conf import settings
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from speedsite.languages.direction import isolated
from tutorial.classroom.catalogue import Item, ItemError, item_at, told_apart
from tutorial.classroom.models import NAME_LENGTH, NOTE_LENGTH, Classroom, Pupil
from tutorial.classroom.register import MOST_PUPILS
from tutorial.classroom.titles import TITLE_LENGTH
from tutorial.games.activity import Round
from tutorial.games.pace import Pace

MOST_ITEMS = 30
NEW_CLASS, NO_CLASS = "new", "none"
EITHER_WAY = {"dir": "auto"}


class NoteField(forms.CharField):
    def to_python(self, value: Any) -> str:
        # Browsers count a line break as one letter, then send it as two.
        return (super().to_python(value) or "").replace("\r\n", "\n")


class LinkForm(forms.Form):
    title = forms.CharField(
        label=pgettext_lazy("of a lesson link", "Title"),
        max_length=TITLE_LENGTH,
        widget=forms.TextInput(EITHER_WAY),
    )
    note = NoteField(
        label=gettext_lazy("Note for pupils (optional)"),
        max_length=NOTE_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 2, **EITHER_WAY}),
    )


class NewLinkForm(LinkForm):
    audience = forms.ChoiceField(
        label=gettext_lazy("Who is it for?"),
        widget=forms.RadioSelect,
        error_messages={
            "invalid_choice": gettext_lazy(
                "That class was deleted, or this browser is signed out of it. Choose again."
            )
        },
    )
    class_name = forms.CharField(
        label=gettext_lazy("Name for a new class (optional)"),
        max_length=NAME_LENGTH,
        required=False,
        widget=forms.TextInput(EITHER_WAY),
    )

    def __init__(self, *args: Any, classes: QuerySet[Classroom], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["audience"].choices = [  # type: ignore[attr-defined]
            *((str(one.id), isolated(one)) for one in classes.filter(has_pupils=True)),
            (NEW_CLASS, _("A new class, with results")),
            (NO_CLASS, _("Anyone: no class and no results")),
        ]


class ClassForm(forms.ModelForm):  # type: ignore[type-arg]
    name = forms.CharField(
        label=gettext_lazy("Class name"), max_length=NAME_LENGTH, widget=forms.TextInput(EITHER_WAY)
    )
    language = forms.ChoiceField(
        label=gettext_lazy("Language for pupils who have none of their own"),
        # Translators: In a list of languages: use whichever language the pupil's device is in.
        choices=[("", gettext_lazy("The device's language")), *settings.LANGUAGES],
        required=False,
    )

    class Meta:
        model = Classroom
        fields = ["name", "open_to_join", "language"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["name"] = str(self.instance)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        return "" if name == self.instance.default_name else name


class PupilLanguageForm(forms.ModelForm):  # type: ignore[type-arg]
    language = forms.ChoiceField(
        label=gettext_lazy("This pupil's language"),
        # Translators: In a list of languages.
        choices=[("", gettext_lazy("The same as the class")), *settings.LANGUAGES],
        required=False,
    )

    class Meta:
        model = Pupil
        fields = ["language"]


class PupilCountForm(forms.Form):
    count = forms.IntegerField(min_value=1, max_value=MOST_PUPILS)


class Draft:
    """The list of activities while it is being edited. It lives in the form's hidden fields."""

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
