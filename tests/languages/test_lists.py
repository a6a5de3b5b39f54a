import pytest
from django.utils import translation

from speedsite.languages.lists import comma_list


@pytest.mark.parametrize(("language", "expected"), [("en-gb", "6, 7, 8"), ("ar", "6، 7، 8")])
def test_a_list_has_the_languages_own_comma(language, expected):
    with translation.override(language):
        assert comma_list([6, 7, 8]) == expected
