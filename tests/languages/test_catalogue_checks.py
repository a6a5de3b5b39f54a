"""Each check, on a small source and catalogues with one fault each."""

import contextlib
import io

import polib
import pytest
from django.core.management import call_command

from speedsite.management.commands.makemessages import djangos_plural_forms
from tests.support.catalogues import catalogue_faults, source_faults
from tests.support.messages import Source

CODE = """
pgettext("noun: rank", "king | the: the king")
pgettext("noun: rank", "ace | the: the ace")
pgettext("noun: zone", "pile %(number)s")
fill(_("Play %(card.the)s in %(place)s."), facts)
_("Not %(card)s.") % facts
ngettext("%(count)d card for %(other)s", "%(count)d cards for %(other)s", count)
"""
PAGE = "{% trans %}<b>Beat</b> {{ top }}{% endtrans %}"
KING, ACE = "king | the: the king", "ace | the: the ace"
PLAY, NOT, BEAT = "Play %(card.the)s in %(place)s.", "Not %(card)s.", "<b>Beat</b> %(top)s"
CARDS, WHOLE, NO_NUMBER = "%(count)d card for %(other)s", "%(count)d %(other)s", "%(other)s"
SOUND = {
    KING: "König | dat: dem König",
    ACE: "Ass | dat: dem Ass",
    PLAY: "%(card.Dat)s, %(place.Plain)s",
    NOT: "Nicht %(card)s, 100 %%.",
    BEAT: "%(top)s <b>schlagen</b>",
    CARDS: [WHOLE, WHOLE],
    "pile %(number)s": "Stapel %(number)s",
    "Speed": "Speed",
}


def source_of(folder, code):
    files = {"puzzles/a.py": code, "templates/a.html": PAGE, "templates/b.svg": '{{ _("Speed") }}'}
    for name, text in files.items():
        (folder / "root" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "root" / name).write_text(text)
    return Source(folder / "root", folder / "copy")


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return source_of(tmp_path_factory.mktemp("small"), CODE)


@pytest.fixture
def faults(source, tmp_path):
    def check(changes, locale="de", after_compiling=lambda catalogue: None):
        catalogue, path = polib.POFile(), tmp_path / locale / "LC_MESSAGES/django.po"
        catalogue.metadata = source.entries.metadata | {
            "Plural-Forms": djangos_plural_forms(locale)
        }
        for english, words in (SOUND | changes).items():
            known = source.entries.find(english) or polib.POEntry()
            entry = polib.POEntry(msgid=english, msgctxt=known.msgctxt)
            if isinstance(words, list):
                entry.msgid_plural, entry.msgstr_plural = known.msgid_plural, dict(enumerate(words))
            else:
                entry.msgstr = words
            catalogue += [entry] * (words is not None)
        path.parent.mkdir(parents=True, exist_ok=True)
        catalogue.save_as_mofile(path.with_suffix(".mo"))
        after_compiling(catalogue)
        catalogue.save(path)
        return [fault for _entry, fault in catalogue_faults(source, path)]

    return check


def test_a_sound_source_and_catalogue_have_no_fault(source, faults):
    assert list(source_faults(source)) == faults({}) == []


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({NOT: None}, "is missing"),
        ({NOT: ""}, "is missing"),
        ({"Gone": "Weg"}, "is stale"),
        ({NOT: "Nicht."}, "leaves out %(card)s"),
        ({NOT: "%(card)s %(karte)s"}, "unknown placeholder %(karte)s"),
        ({NOT: "%(card)s %(card)d"}, "unknown placeholder %(card)d"),
        ({NOT: "%(card)s {card}"}, "unknown placeholder {card}"),
        ({NOT: "%(card)s 100 %"}, "broken placeholder"),
        ({NOT: "%(card)s %(card)"}, "broken placeholder"),
        ({NOT: '"%(card)s"'}, "straight double quote"),
        ({BEAT: "<i>Schlag</i> %(top)s"}, "HTML tags"),
        ({BEAT: "</b>Schlag<b> %(top)s"}, "HTML tags"),
        ({BEAT: "Schlag %(top)s"}, "HTML tags"),
        ({CARDS: [WHOLE]}, "needs 2 plural forms"),
        ({CARDS: [WHOLE, NO_NUMBER]}, "form 1 leaves out %(count)d"),
        ({CARDS: ["%(count)d", WHOLE]}, "form 0 leaves out %(other)s"),
        ({PLAY: "%(card.the)s %(place)s"}, "`card.the`, which a rank noun lacks"),
        ({PLAY: "%(card)s %(place.dat)s"}, "`place`, which holds no noun"),
        ({NOT: "Nicht %(card.dat)s."}, "does not go through fill"),
        ({BEAT: "<b>Schlag</b> %(top.dat)s"}, "does not go through fill"),
        ({ACE: "Ass | dat: dem Ass | gen: des Asses"}, "other rank nouns in ['gen']"),
        ({"pile %(number)s": "Stapel %(number)s | dat: dem Stapel"}, "leaves out %(number)s"),
        ({ACE: "Ass | dem Ass"}, "should read"),
        ({ACE: "Ass | Dat: dem Ass"}, "should read"),
        ({"Speed": "Speed | dat: Speed"}, "is not a noun"),
    ],
)
def test_a_fault_in_a_message_is_named(faults, changes, fault):
    (found,) = faults(changes)
    assert fault in found


@pytest.mark.parametrize(
    ("locale", "count", "single"),
    [("de", 2, [0]), ("es", 3, [0]), ("fr", 3, []), ("uk", 4, []), ("ar", 6, [0, 1, 2])],
)
def test_only_a_form_for_one_number_may_leave_it_out(faults, locale, count, single):
    forms = [[NO_NUMBER if one == at else WHOLE for one in range(count)] for at in range(count)]
    assert [at for at in range(count) if not faults({CARDS: forms[at]}, locale)] == single


def test_an_empty_plural_form_is_missing(faults):
    assert faults({CARDS: [WHOLE, ""]}) == ["needs 2 plural forms"]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda catalogue: catalogue.find(NOT).flags.append("fuzzy"), "is fuzzy"),
        (lambda catalogue: setattr(catalogue.find("Speed"), "msgstr", "Flink"), ".mo differs"),
        (lambda catalogue: catalogue.metadata.update({"Plural-Forms": "nplurals=1;"}), "Plural-"),
    ],
)
def test_a_later_edit_is_named(faults, change, fault):
    assert fault in faults({}, after_compiling=change)[-1]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('_("Won by %d") % margin', "placeholder with no name"),
        ('_("Won by {}")', "placeholder with no name"),
        ("sentence % facts", "use fill()"),
        ('sentence %= {"top": top}', "use fill()"),
        ("ValidationError(sentence, params=facts)", "use fill()"),
        ('_("On %(top.the)s") % facts', "does not go through fill"),
        ('fill(_("On %(top.an)s"), facts)', "a rank noun lacks"),
        ('_(f"On {top}")', "cannot see"),
        ("from django.utils.translation import gettext_noop as noop", "cannot see"),
    ],
)
def test_a_fault_in_the_source_is_named(tmp_path, line, fault):
    ((_entry, found),) = source_faults(source_of(tmp_path, CODE + line))
    assert fault in found


def test_extracting_again_keeps_a_translation_and_changes_nothing(tmp_path, settings):
    def extract_and_compile(code):
        (tmp_path / "a.py").write_text(code)
        with contextlib.chdir(tmp_path):
            for command in ("makemessages", "compilemessages"):
                call_command(command, locale=["de"], stdout=io.StringIO())
        return path.read_text()

    settings.LOCALE_PATHS = [tmp_path / "locale"]
    path = tmp_path / "locale/de/LC_MESSAGES/django.po"
    before = extract_and_compile(CODE).replace(
        f'"{PLAY}"\nmsgstr ""', f'"{PLAY}"\nmsgstr "{SOUND[PLAY]}"'
    )
    path.write_text(before)
    assert extract_and_compile("\n\n" + CODE) == before
    assert "Date" not in before
    assert [one.msgstr for one in polib.mofile(str(path.with_suffix(".mo")))] == [SOUND[PLAY]]
