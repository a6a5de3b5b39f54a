"""A link's results as a table, and that table as a file."""

import csv
from datetime import date
from io import BytesIO, StringIO

from django.utils.translation import gettext as _
from xlsxwriter import Workbook

from tutorial.classroom import results
from tutorial.classroom.grid import grid
from tutorial.classroom.models import Link

Sheet = list[list[str | int | date | None]]


def sheet_of(link: Link) -> Sheet:
    current, removed = results.graded_items(link), results.removed_items(link)
    titles = [f"{number}. {item.title()}" for number, item in enumerate(current, 1)]
    titles += [_("Taken out: %s") % item.title() for item in removed]
    header = [_("Number"), _("Pupil"), _("Class"), _("Lesson link"), _("Activities done")]
    header += [text for title in titles for text in (title, _("%s: date") % title)]
    header += [_("%s: how it went") % title for title in titles]
    header += [_("%s: with a partner") % title for title in titles]
    sheet: Sheet = [[*header]]
    for pupil, cells in grid(link, current + removed):
        done = sum(cell.is_done for cell in cells[: len(current)])
        marks = [mark for cell in cells for mark in (cell.word, cell.day)]
        marks += [cell.manner or None for cell in cells]
        marks += [_("shared") if cell.shared else None for cell in cells]
        sheet.append([pupil.number, pupil.name, link.classroom.name, link.title, done, *marks])
    return sheet


def as_csv(sheet: Sheet) -> bytes:
    file = StringIO()
    csv.writer(file).writerows(map(_not_a_formula, row) for row in sheet)
    # Without the byte order mark, Excel reads UTF-8 as a local code page.
    return file.getvalue().encode("utf-8-sig")


def as_xlsx(sheet: Sheet) -> bytes:
    file = BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        page = book.add_worksheet()
        for row, values in enumerate(sheet):
            for column, value in enumerate(values):
                # The plain `write` would make a formula or a link of text that looks like one.
                write = page.write_string if isinstance(value, str) else page.write
                write(row, column, value)
        page.set_row(0, None, book.add_format({"bold": True}))
        page.freeze_panes(1, 2)
        page.autofit()
    return file.getvalue()


def _not_a_formula(value: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless a quote mark comes first."""
    is_risky = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if is_risky else value
