"""The filled cells of a text table, in which a stray quotation mark stays in its own cell."""

import csv
import io
import re
from contextlib import suppress

import chardet

from gameshow_core.errors import BadInput
from gameshow_core.season.header import Lines, looks_like_a_game

SEPARATORS = ",;\t|"

# What spreadsheets write. Among more code pages, a lone £ or é is often taken for another letter.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_LINES_A_ROW = 200  # so that a quotation mark's partner is not sought through the whole file


def decoded(data: bytes) -> str:
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    if not found["encoding"]:
        raise BadInput("The file is neither text nor an xlsx workbook. Save it as CSV or as xlsx.")
    return data.decode(found["encoding"], "replace")


def lines_of(text: str, separator: str) -> Lines:
    """Numbered as a spreadsheet counts, in which a row may take several lines."""
    lines, at, number = io.StringIO(text, newline="").readlines(), 0, 0
    while at < len(lines):
        row, length = _split(lines[at], separator), 1
        if _is_open(row):
            whole = _over_lines(lines[at : at + _LINES_A_ROW], separator)
            row, length = whole or (_closed(row, separator), 1)
        at, number = at + length, number + 1
        if cells := {column: cell.strip() for column, cell in enumerate(row) if cell.strip()}:
            yield number, cells


def _split(line: str, separator: str) -> list[str]:
    if '"' not in line:
        return line.rstrip("\r\n").split(separator)
    ended = line.rstrip("\r\n") + "\n"
    try:
        return next(csv.reader([ended], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise BadInput(f"The file cannot be read as CSV: {error}.") from None


def _is_open(row: list[str]) -> bool:
    """Whether its line ended inside quotation marks."""
    return row[-1].endswith("\n")


def _over_lines(lines: list[str], separator: str) -> tuple[list[str], int] | None:
    """A row with line breaks in a cell, and how many lines it takes. None for a stray mark."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    with suppress(csv.Error):
        row = next(reader)
        if not any(_holds_rows(cell, column, separator) for column, cell in enumerate(row)):
            return row, reader.line_num
    return None


def _holds_rows(cell: str, column: int, separator: str) -> bool:
    """Two stray marks, such as dittos, make good CSV: one cell, with all that lies between them."""
    reaches_a_later_row = re.search("[\r\n]", cell) and cell.count(separator) >= max(column, 1)
    parts = [part.strip() for part in re.split(f"[\r\n{separator}]", cell)]
    return bool(reaches_a_later_row) and (not parts[0] or looks_like_a_game(parts))


def _closed(row: list[str], separator: str) -> list[str]:
    """With the mark that opened its last cell as mere text."""
    first, *others = row[-1].split(separator)
    return [*row[:-1], f'"{first}', *others]
