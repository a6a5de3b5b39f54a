from collections.abc import Mapping
from typing import Any

from django import forms

from speedsite.web.http.typed import cleaned


class NumberBox(forms.TextInput):
    """Takes any script's digits. A browser drops most of them from `type="number"`."""

    def __init__(self) -> None:
        super().__init__({"inputmode": "numeric", "autocomplete": "off"})

    def value_from_datadict(self, data: Mapping[str, Any], files: object, name: str) -> str:
        return cleaned(data.get(name, ""))
