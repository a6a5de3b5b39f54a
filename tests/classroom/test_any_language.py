import csv
from importlib import import_module
from io import StringIO
from itertools import product

import pytest
from django.conf import settings
from django.utils.translation import override, trans_real

from speedsite.languages.direction import isolated
from tests.support.forms import fill
from tests.support.languages import pick
from tutorial.classroom.animals import guest_name, nth_name, pupil_name
from tutorial.classroom.models import Classroom, Link
from tutorial.classroom.plans.ready import PLANS
from tutorial.classroom.plans.titles import Title

pytestmark = pytest.mark.django_db

WORDS = {
    "noun: look\x04Brave": "Mutig | m: Mutiger | f: Mutige",
    "noun: look\x04Guest": "zu Gast",
    "animal\x04%(look)s Badger": "%(look.m)s Dachs",
    "animal\x04%(look)s Bee": "%(look.f)s Biene",
    "animal\x04%(look)s Bear": "Bär %(look.m)s",
    "Chains": "Ketten",
    "Follow-up: %(title)s": "%(title)s (noch einmal)",
    "My class": "Meine Klasse",
    "Pupil": "Kind",
    "a pupil's work\x04not started": "offen",
}


@pytest.fixture
def german(monkeypatch):
    """Made-up words, so that no test depends on a translator's choice."""
    catalogue = trans_real.translation("de")
    real = catalogue.gettext
    monkeypatch.setattr(catalogue, "gettext", lambda words: WORDS.get(words) or real(words))
    return lambda: override("de")


def test_the_look_agrees_with_the_animal_on_either_side(german):
    assert [pupil_name(0, 0), guest_name(1)] == ["Brave Badger", "Guest Bear"]
    with german():
        names = [pupil_name(0, 0), pupil_name(0, 2), guest_name(1)]
    assert names == ["Mutiger Dachs", "Mutige Biene", "Bär zu Gast"]


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_no_two_names_are_alike(language):
    with override(language):
        names = {pupil_name(*nth_name(index)) for index in range(17 * 37)}
        names |= {guest_name(animal) for animal in range(37)}
    assert len(names) == 18 * 37


@pytest.mark.parametrize(
    ("english", "translated"),
    [
        ("Chains", "Ketten"),
        ("Chains (2)", "Ketten (2)"),
        ("Follow-up: Chains (12)", "Ketten (noch einmal) (12)"),
        ("Follow-up: Monday", "Monday (noch einmal)"),
        ("Chains for Oak (1)", "Chains for Oak (1)"),
    ],
)
def test_only_the_suggested_parts_of_a_title_are_translated(german, english, translated):
    migration = import_module("tutorial.classroom.migrations.0007_titles_in_any_language")
    links = [Link(title=english), Link(title_parts=migration.parts_of(english))]
    assert [link.title for link in links] == [english, english]
    with german():
        assert [link.title for link in links] == [translated, translated]
        made_in_german = Link(title=translated)
    assert made_in_german.title == english


def test_a_copy_of_a_long_title_still_fits():
    taken = {"x" * 60, "x" * 56 + " (2)"}
    assert str(Title("x" * 60).unused(taken)) == "x" * 56 + " (3)"


def test_an_unnamed_class_stays_so_when_its_settings_are_saved(german, teacher):
    teacher.open(f"{teacher.link.classroom.get_absolute_url()}?lang=de")
    assert teacher.page.select_one('[name="name"]')["value"] == "Meine Klasse"
    stamp = teacher.page.select_one('[name="stamp"]')["value"]
    address = teacher.link.classroom.get_absolute_url()
    teacher.client.post(address, {"name": "Meine Klasse", "stamp": stamp})
    with override("en"):
        saved = Classroom.objects.get()
        assert (str(saved), saved.open_to_join) == ("My class", False)


def test_the_csv_has_the_teachers_headings_and_the_same_marks_for_everyone(german, teacher):
    teacher.add_pupils(1)
    file = teacher.client.get(f"/teach/link/{teacher.link.code}/results.csv?lang=de")
    headings, row = csv.reader(StringIO(file.content.decode("utf-8-sig")))
    assert (headings[1], row[2], row[5]) == ("Kind", "Meine Klasse", "not started")


def test_typed_text_is_isolated_where_directions_mix():
    assert [isolated("3B!"), isolated("صف")] == ["3B!", "\u2068صف\u2069"]
    with override("ar"):
        assert isolated("3B!") == "\u20683B!\u2069"


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_every_suggested_title_is_known_again(language):
    titles = [Title("", *parts) for parts in product(PLANS, (False, True), (1, 12))]
    with override(language):
        assert [Title.read(str(title)) for title in titles] == titles


def send_after_changing_language(teacher, form):
    """The change is made in another tab."""
    pick(teacher.open("/teach/"), "de")
    return form.send()


def test_a_suggested_title_stays_so_when_the_language_changes_under_its_form(german, teacher):
    form = fill(teacher, "/teach/new/?plan=chains", "Make the link")
    made = teacher.open(send_after_changing_language(teacher, form).url)
    assert made.page.h1.text.strip() == "Ketten"


def test_a_change_of_language_is_not_taken_for_another_teachers_edit(german, teacher):
    link = teacher.make_link(title="Chains")
    form = fill(teacher, f"/teach/link/{link.code}/edit/", "Save", title="Friday")
    assert send_after_changing_language(teacher, form).status_code == 302
    assert Link.objects.get(code=link.code).title == "Friday"


def test_an_unnamed_class_stays_so_when_the_language_changes_under_its_form(german, teacher):
    form = fill(teacher, teacher.class_page, "Save")
    saved = teacher.open(send_after_changing_language(teacher, form).url)
    assert saved.page.h1.text == "Meine Klasse"
