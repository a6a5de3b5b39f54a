"""Form fields for an address that a person may have typed.

Each one's error says what it expects. The form says first which value it refuses.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from speedsite.languages.lists import comma_list
from speedsite.web.http.widgets import NumberBox


class Choice(forms.TypedChoiceField):
    """Radio buttons, of which `initial` stands when none is given."""

    widget = forms.RadioSelect

    def __init__(self, captions: Callable[[], Mapping[str, object]], **options: Any) -> None:
        super().__init__(choices=captions, **options)
        self.captions = captions

    def to_python(self, value: str | None) -> str:
        if value and not self.valid_value(value):
            raise _not_one_of(self.captions())
        return value or str(self.initial)

    def prepare_value(self, value: str | None) -> str:
        return value if value and self.valid_value(value) else str(self.initial)


class _Checkbox(forms.CheckboxInput):
    def value_from_datadict(self, data: Mapping[str, Any], files: object, name: str) -> Any:
        # Django's own takes nearly any word, even "off", for a tick.
        return data.get(name)


class Switch(forms.Field):
    widget = _Checkbox
    meanings = {
        **dict.fromkeys(("on", "yes", "true", "1"), True),
        **dict.fromkeys(("off", "no", "false", "0"), False),
    }

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, **options)

    def refusal(self) -> forms.ValidationError:
        # Translators: "on" and "off" are typed in an address, so they stay in English.
        return forms.ValidationError(_("It must be on or off."))

    def to_python(self, value: str | None) -> bool:
        if value and value not in self.meanings:
            raise self.refusal()
        return self.prepare_value(value)

    def prepare_value(self, value: str | None) -> bool:
        return self.meanings.get(value or "", False)


class Either(Switch):
    """A switch with its own word for each side."""

    def __init__(self, *, off: str, on: str, **options: Any) -> None:
        super().__init__(widget=_Checkbox({"value": on}), **options)
        self.meanings = {off: False, on: True}

    def refusal(self) -> forms.ValidationError:
        return _not_one_of(self.meanings)


class Number(forms.Field):
    """A whole number, with or without a word for seconds, or "off" for none."""

    def __init__(self, allowed: range, **options: Any) -> None:
        super().__init__(required=False, widget=NumberBox, **options)
        self.allowed = allowed

    def to_python(self, value: str | None) -> int | None:
        number = self.prepare_value(value)
        if number is None or (isinstance(number, int) and number in self.allowed):
            return number
        span = {"least": self.allowed[0], "most": self.allowed[-1]}
        raise forms.ValidationError(_("It must be a number from %(least)d to %(most)d.") % span)

    def prepare_value(self, value: str | None) -> int | str | None:
        if not value or value == "off":
            return None
        digits = re.fullmatch(r"([0-9]{1,4})-?(s|secs?|seconds)?", value)
        return int(digits[1]) if digits else value


def _not_one_of(words: Mapping[str, object]) -> forms.ValidationError:
    return forms.ValidationError(
        _("It must be one of: %(choices)s.") % {"choices": comma_list(words)}
    )
