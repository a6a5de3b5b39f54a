"""What can be wrong with a catalogue. Each check yields (the entry or None, the fault)."""

import gettext
import re
from collections import Counter, defaultdict
from functools import cache

import polib

from speedsite.management.commands.makemessages import djangos_plural_forms
from tests.support.messages import family_of, key_of

_PLACEHOLDER = re.compile(r"%%|%\((\w+)(?:\.(\w+))?\)([\d.]*[sdf])")
_BRACES = re.compile(r"\{\w*\}")
_TAG = re.compile(r"<[^<>]*>|[<>]")
_FORM = re.compile(r"([a-z][a-z0-9_]*): \S.*")
_COUNTERS = ("count", "counter")


def texts_of(entry):
    if entry.msgid_plural:
        return [text for _index, text in sorted(entry.msgstr_plural.items())]
    return [entry.msgstr]


def english_of(entry):
    return [entry.msgid, entry.msgid_plural] if entry.msgid_plural else [entry.msgid]


def placeholders(text):
    """Each name with its conversion, whatever form is asked for."""
    named = {f"%({name}){kind}" for name, _form, kind in _PLACEHOLDER.findall(text) if name}
    return named | set(_BRACES.findall(text))


def names_in(text):
    return {name for name, _form, _kind in _PLACEHOLDER.findall(text) if name}


@cache
def numbers_of_forms(locale):
    """For each plural form, the numbers up to 1,000 that take it."""
    count, rule = re.findall(r"plurals?=([^;]+)", djangos_plural_forms(locale))
    form_of = gettext.c2py(rule)
    return [[n for n in range(1001) if form_of(n) == form] for form in range(int(count))]


def source_faults(source):
    yield from ((None, fault) for fault in source.code_faults())
    for entry in source.entries:
        for text in english_of(entry):
            if re.search(r"%[\d.]*[sdfr]|\{\d*\}", _PLACEHOLDER.sub("", text)):
                yield entry, "has a placeholder with no name"
    yield from _grammar_faults(source, [(entry, english_of(entry)) for entry in source.entries])


def catalogue_faults(source, path):
    if not path.exists():
        yield None, f"{path} is missing: run `make messages`"
        return
    locale, catalogue = path.parents[1].name, polib.pofile(path)
    if catalogue.metadata.get("Plural-Forms") != djangos_plural_forms(locale):
        yield None, f"Plural-Forms should be Django's: {djangos_plural_forms(locale)}"
    if _compiled(path.with_suffix(".mo")) != _contents(catalogue.translated_entries()):
        yield None, "the .mo differs from the .po: run `make messages`"
    given = {(*key_of(entry), entry.msgid_plural): entry for entry in catalogue}
    translated = []
    for entry in source.entries:
        found = given.pop((*key_of(entry), entry.msgid_plural), None)
        if found is None or found.obsolete or not any(texts_of(found)):
            yield entry, "is missing"
        elif found.fuzzy:
            yield entry, "is fuzzy"
        else:
            translated.append((entry, texts_of(found)))
    yield from ((entry, "is stale: run `make messages`") for entry in given.values())
    for entry, texts in translated:
        yield from ((entry, fault) for fault in _message_faults(source, entry, texts, locale))
    yield from _grammar_faults(source, translated)


def _contents(entries):
    return {(*key_of(entry), entry.msgid_plural): texts_of(entry) for entry in entries}


def _compiled(path):
    return _contents(polib.mofile(str(path))) if path.exists() else {}


def _message_faults(source, entry, texts, locale):
    english, forms = english_of(entry), numbers_of_forms(locale)
    if entry.msgid_plural and (len(texts) != len(forms) or not all(texts)):
        yield f"needs {len(forms)} plural forms"
        return
    allowed, needed = placeholders(" ".join(english)), placeholders(english[-1])
    for index, text in enumerate(texts):
        where = f"form {index} " if entry.msgid_plural else ""
        parts = text.split("|") if family_of(entry) else [text]
        left_out = {one for part in parts for one in needed - placeholders(part)}
        if entry.msgid_plural and len(forms[index]) == 1:
            left_out -= _counter(source, entry)
        if left_out:
            yield f"{where}leaves out {', '.join(sorted(left_out))}"
        if unknown := placeholders(text) - allowed:
            yield f"{where}has the unknown placeholder {', '.join(sorted(unknown))}"
        if _has_bare_percent(text) and not _has_bare_percent(english[-1]):
            yield f"{where}has a broken placeholder, or % for %%"
        if _tags(text) != _tags(english[-1]):
            yield f"{where}changes the HTML tags"
        # Templates do not escape messages, and many are in attributes.
        if text.count('"') > english[-1].count('"'):
            yield f"{where}has a straight double quote: use the language's own marks"


def _counter(source, entry):
    """The placeholder of the number that chooses the plural form, where that can be told."""
    names = {name for name in names_in(entry.msgid_plural) if not source.families_in(name)}
    for found in (names - names_in(entry.msgid), names.intersection(_COUNTERS), names):
        if len(found) == 1:
            return {f"%({name}){kind}" for name in found for kind in "sd"}
    return set()


def _has_bare_percent(text):
    return "%" in _PLACEHOLDER.sub("", text)


def _tags(text):
    """The tags, in any order that closes each after it opens."""
    tags, opened, unopened = _TAG.findall(text), [], 0
    for closes, name in re.findall(r"<(/?)(\w+)", text):
        if not closes and f"</{name}>" in tags:
            opened.append(name)
        elif closes and (not opened or opened.pop() != name):
            unopened += 1
    return Counter(tags), unopened


def _grammar_faults(source, messages):
    nouns = defaultdict(list)
    for entry, (text, *_plurals) in messages:
        if family := family_of(entry):
            plain, *others = (part.strip() for part in text.split("|"))
            forms = [_FORM.fullmatch(one) for one in others]
            if plain and all(forms):
                nouns[family].append((entry, frozenset(form[1] for form in forms)))
            else:
                yield entry, "should read `plain | form: words`, with forms named in a-z"
        elif "|" in text and "|" not in entry.msgid:
            yield entry, "lists forms, but is not a noun"
    for family, members in nouns.items():
        ((usual, _count),) = Counter(forms for _entry, forms in members).most_common(1)
        for entry, forms in members:
            if forms != usual:
                yield entry, f"differs from other {family} nouns in {sorted(forms ^ usual)}"
    for entry, texts in messages:
        asked = {found[:2] for found in _PLACEHOLDER.findall(" ".join(texts)) if found[1]}
        if asked and not source.goes_through_fill(entry):
            yield entry, "asks for a form, but does not go through fill()"
            continue
        for name, form in sorted(asked):
            yield from ((entry, fault) for fault in _form_faults(source, nouns, name, form.lower()))


def _form_faults(source, nouns, name, form):
    if form == "plain":
        return
    if not source.families_in(name):
        yield f"asks for a form of `{name}`, which holds no noun"
    for family in sorted(source.families_in(name)):
        if any(form not in forms for _entry, forms in nouns[family]):
            yield f"asks for `{name}.{form}`, which a {family} noun lacks"


def report(faults):
    return [f"“{entry.msgid}” {fault}" if entry else fault for entry, fault in faults]
