"""Django's `makemessages`, set so that a catalogue changes only when its messages do."""

import gettext
import json
import re
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.core.management.base import CommandParser
from django.core.management.commands import makemessages
from django.utils.translation import to_locale
from jinja2.ext import GETTEXT_FUNCTIONS, babel_extract

_HEADER = r"""msgid ""
msgstr ""
"Project-Id-Version: speedsite\n"
"Language: %s\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: %s\n"
"""
_DATE = r'"POT-Creation-Date: .*'
# With these flags, gettext and editors refuse `%(card.dat)s` for `%(card.the)s`.
_FORMAT_FLAGS = r"#,.*-format"


def translated_languages() -> list[str]:
    return [code for code, _name in settings.LANGUAGES if not code.startswith("en")]


def djangos_plural_forms(locale: str) -> str:
    """From Django's .mo, which is what runs: for French, its .po has another rule."""
    folder = Path(django.__file__).parent / "conf/locale"
    return gettext.translation("django", folder, [locale]).info()["plural-forms"]


class JinjaFile(makemessages.BuildFile):
    def preprocess(self) -> None:
        """Writes a template's messages as the Python that xgettext reads."""
        if not self.is_templatized:
            return
        with Path(self.path).open("rb") as template, Path(self.work_path).open("wb") as python:
            found = babel_extract(template, GETTEXT_FUNCTIONS, ["Translators:"], {"silent": "no"})
            for _line, function, message, comments in found:
                texts = message if isinstance(message, tuple) else [message]
                lines = [f"# Translators: {comment}" for comment in comments]
                lines.append(f"{function}({json.dumps(texts, ensure_ascii=False)[1:-1]})\n")
                python.write("\n".join(lines).encode())


class Command(makemessages.Command):
    build_file_class = JinjaFile

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(
            extensions=["html", "py", "svg", "txt"],
            ignore_patterns=["dist", "node_modules", "tests"],
            add_location="file",
            no_obsolete=True,
            no_wrap=True,
        )

    def handle(self, *args: Any, **options: Any) -> None:
        locales = options["locale"] or [to_locale(code) for code in translated_languages()]
        super().handle(*args, **options | {"locale": locales})

    def build_potfiles(self) -> list[str]:
        potfiles: list[str] = super().build_potfiles()
        for path in map(Path, potfiles):
            text = re.sub(rf"(?m)^({_DATE}|{_FORMAT_FLAGS})\n", "", path.read_text("utf-8"))
            path.write_text(text, "utf-8")
        return potfiles

    def write_po_file(self, potfile: str, locale: str) -> None:
        path = Path(potfile).parent / locale / "LC_MESSAGES/django.po"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(_HEADER % (locale, djangos_plural_forms(locale)), "utf-8")
        super().write_po_file(potfile, locale)
