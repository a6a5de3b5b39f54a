import pytest

from speedsite.languages.lists import and_list, comma_list, or_list


@pytest.mark.parametrize(
    ("join", "items", "expected"),
    [
        (and_list, [], ""),
        (and_list, ["ace"], "ace"),
        (and_list, ["ace", 2], "ace and 2"),
        (or_list, iter([6, 7, 8]), "6, 7 or 8"),
        (comma_list, [6, 7, 8], "6, 7, 8"),
    ],
)
def test_a_list_of_any_length_is_joined(join, items, expected):
    assert join(items) == expected
