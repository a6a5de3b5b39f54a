import subprocess
import sys
import zipfile
from pathlib import Path

import polib
import pytest
from django.conf import settings
from django.utils import translation

from speedsite.management.commands.makemessages import translated_languages
from tests.support.catalogues import catalogue_faults, report, source_faults
from tests.support.messages import ROOT, Source

pytestmark = pytest.mark.long
each_language = pytest.mark.parametrize("language", translated_languages())


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return Source(ROOT, tmp_path_factory.mktemp("source"))


def path_of(language):
    return settings.LOCALE_PATHS[0] / translation.to_locale(language) / "LC_MESSAGES/django.po"


def test_the_source_can_be_translated(source):
    assert report(source_faults(source)) == []


@each_language
def test_a_catalogue_is_whole_and_sound(source, language):
    assert report(catalogue_faults(source, path_of(language))) == []


@each_language
def test_the_site_gives_our_words_even_where_django_has_its_own(language):
    entries = polib.pofile(path_of(language)).translated_entries()
    ours = {one.msgid: one.msgstr for one in entries if one.msgstr and not one.msgctxt}
    with translation.override(language):
        assert ours and {english: translation.gettext(english) for english in ours} == ours


def test_the_wheel_carries_every_compiled_catalogue(tmp_path):
    uv = Path(sys.executable).with_name("uv")
    subprocess.run([uv, "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT], check=True)
    with zipfile.ZipFile(*tmp_path.glob("*.whl")) as wheel:
        for language in translated_languages():
            compiled = path_of(language).with_suffix(".mo")
            assert wheel.read(str(compiled.relative_to(ROOT))) == compiled.read_bytes()
