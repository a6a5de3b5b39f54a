from typing import Any

from django import forms
from django.conf import settings
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from speedsite.languages.direction import isolated
from speedsite.web.http.widgets import NumberBox
from tutorial.classroom.models import NAME_LENGTH, NOTE_LENGTH, Classroom, Pupil
from tutorial.classroom.plans.titles import TITLE_LENGTH
from tutorial.classroom.register import MOST_PUPILS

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
    count = forms.IntegerField(
        label=pgettext_lazy("pupils to add", "How many?"),
        min_value=1,
        max_value=MOST_PUPILS,
        widget=NumberBox,
    )
