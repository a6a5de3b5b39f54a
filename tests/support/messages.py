"""The messages that the source has today, and how it fills them in."""

import ast
import contextlib
import io
import shutil
from pathlib import Path

import polib
from django.core.management import call_command
from django.test import override_settings

ROOT = Path(__file__).parents[2]
PARTS = ("speedsite", "puzzles", "tutorial", "templates")
_RANKS, _PLAYERS = ("rank", "card"), ("player", "rival")
# Any other placeholder holds a noun only if it is named after the noun's family.
FAMILIES = dict.fromkeys(("card", "top", "low", "high", "same"), _RANKS) | dict.fromkeys(
    ("other", "own", "rival", "name"), _PLAYERS
)
_MARKERS = {"_", "gettext", "gettext_lazy", "gettext_noop", "ngettext", "ngettext_lazy"}
_CONTEXT_MARKERS = {"pgettext", "pgettext_lazy", "npgettext", "npgettext_lazy"}


def key_of(entry):
    return entry.msgctxt, entry.msgid


def family_of(entry):
    context = entry.msgctxt or ""
    return context.removeprefix("noun:").strip() if context.startswith("noun:") else None


class Source:
    def __init__(self, root, scratch):
        """Works on a copy in `scratch`, since makemessages writes files beside the templates."""
        ignore = shutil.ignore_patterns("__pycache__", "locale")
        for part in PARTS:
            if (root / part).exists():
                shutil.copytree(root / part, scratch / part, ignore=ignore)
        self.trees = {
            str(path.relative_to(scratch)): ast.parse(path.read_text())
            for path in sorted(scratch.rglob("*.py"))
        }
        with contextlib.chdir(scratch), override_settings(LOCALE_PATHS=[scratch / "locale"]):
            call_command("makemessages", locale=["de"], stdout=io.StringIO())
        self.entries = polib.pofile(scratch / "locale/de/LC_MESSAGES/django.po")
        self.families = {family_of(entry) for entry in self.entries} - {None}
        self._percents = [
            (path, node.lineno, *operands)
            for path, tree in self.trees.items()
            for node in ast.walk(tree)
            if (operands := _percent(node))
        ]
        self._not_filled = {key for *_, left, _right in self._percents for key in _keys(left)}

    def families_in(self, placeholder):
        return self.families & set(FAMILIES.get(placeholder, [placeholder]))

    def goes_through_fill(self, entry):
        """True of what is in no template and before no `%`, so long as `code_faults` is empty."""
        in_python = all(path.endswith(".py") for path, _line in entry.occurrences)
        return in_python and key_of(entry) not in self._not_filled

    def code_faults(self):
        for path, line, left, right in self._percents:
            if not _keys(left) and not isinstance(left, ast.BinOp) and self._may_hold_noun(right):
                yield f"{path}:{line}: `%` may be given a noun here, so use fill()"
        extracted = {key_of(entry) for entry in self.entries}
        for path, tree in self.trees.items():
            for node in ast.walk(tree):
                # xgettext does not look inside an f-string.
                if _hides_messages(node) or not extracted.issuperset(_keys(node)):
                    yield f"{path}:{node.lineno}: makemessages cannot see this message"

    def _may_hold_noun(self, facts):
        match facts:
            case ast.Dict(keys):
                return any(
                    not isinstance(key, ast.Constant) or self.families_in(key.value) for key in keys
                )
            # `_Facts` is fill's own.
            case ast.Constant() | ast.Tuple() | ast.Call(func=ast.Name("len" | "_Facts")):
                return False
            case ast.Name(name):
                return not name.isupper()
        return True


def _percent(node):
    match node:
        case ast.BinOp(left, ast.Mod(), right) | ast.AugAssign(left, ast.Mod(), right):
            return left, right
        case ast.Call(func=ast.Name("ValidationError"), args=[left, *_], keywords=keywords):
            return next(((left, one.value) for one in keywords if one.arg == "params"), None)
    return None


def _keys(node):
    """Of the messages that an expression can be, or none if that cannot be told."""
    match node:
        case ast.Call(ast.Name(name), [ast.Constant(text), *_]) if name in _MARKERS:
            return [(None, text)]
        case ast.Call(ast.Name(name), [ast.Constant(context), ast.Constant(text), *_]) if (
            name in _CONTEXT_MARKERS
        ):
            return [(context, text)]
        case ast.IfExp(_, one, other) if _keys(one) and _keys(other):
            return _keys(one) + _keys(other)
    return []


def _hides_messages(node):
    markers = _MARKERS | _CONTEXT_MARKERS
    match node:
        case ast.alias(name, str(alias)) if name in markers:
            return alias not in _MARKERS or name in _CONTEXT_MARKERS or name.startswith("n")
        case ast.Call(ast.Name(name), args) if name in markers:
            return any(isinstance(one, ast.JoinedStr) for one in args)
    return False
