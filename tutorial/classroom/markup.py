"""The parts of the results that come in thousands, which a template draws ten times slower."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from tutorial.classroom.grid import Cell, Row
from tutorial.classroom.models import Link, Pupil
from tutorial.classroom.tags import portrait


def name_links(link: Link, pupils: Iterable[Pupil]) -> dict[int, SafeString]:
    """By number."""
    base, picture = link.classroom.get_absolute_url(), cache(portrait)
    anchor = '<a class="pupil" href="{}pupil/{}/">{}<span>{}</span></a>'
    return {
        one.number: format_html(anchor, base, one.number, picture(one.animal), one)
        for one in pupils
    }


def joined(names: Mapping[int, SafeString], numbers: Iterable[int]) -> SafeString:
    """Without any pupil who came after the names were read."""
    return SafeString(" ".join(names[number] for number in numbers if number in names))


def cells(link_page: str, row: Row) -> SafeString:
    work, language = f"{link_page}pupil/{row.pupil.number}/", get_language()
    return SafeString(
        "".join(
            f'<td><a href="{work}{column}/"{_rest(cell, language)}</a></td>'
            if cell.day
            else f"<td{_rest(cell, language)}</td>"
            for column, cell in enumerate(row.cells)
        )
    )


@lru_cache(maxsize=2048)
def _rest(cell: Cell, language: str) -> SafeString:
    """All that follows an opening tag's name and address."""
    return format_html(
        ' class="mark {0}{1}" aria-label="{2}" title="{2}">{3}',
        cell.status,
        " shared" * cell.shared,
        cell.label,
        cell.sign,
    )
