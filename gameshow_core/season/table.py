"""Reading a table of games as people save it: CSV, TSV or xlsx."""

import csv
import io
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from xml.etree.ElementTree import ParseError

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.text.spreadsheet import unguard

COUNTS = ("sure", "unsure", "guess", "number")
COLUMNS = ("name", "link", *COUNTS, "correct")

_SEPARATORS = ",;\t|"
_WIDEST = 256  # columns read from a sheet
_UNPACKED_BYTES = 8 * limits.TABLE_BYTES

Lines = Iterable[Sequence[object]]


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet counts, from 1
    cells: dict[str, str]  # by lower-case header; empty cells are left out


def read_table(data: bytes, file_name: str) -> list[Row]:
    if len(data) > limits.TABLE_BYTES:
        raise BadInput(f"The file is larger than the limit of {limits.TABLE_BYTES // 10**6} MB.")
    is_workbook = file_name.lower().endswith(".xlsx")
    rows = _from_workbook(data) if is_workbook else _from_text(data)
    if not rows:
        raise BadInput("The table has a header but no games.")
    return rows


def _from_text(data: bytes) -> list[Row]:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput(
            "The file's encoding is not UTF-8. Save it as CSV UTF-8 or as xlsx."
        ) from None
    try:
        return _first_table(
            csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
            for separator in _SEPARATORS
        )
    except csv.Error as error:
        raise BadInput(f"The file cannot be read as CSV: {error}.") from None


def _from_workbook(data: bytes) -> list[Row]:
    from openpyxl import load_workbook  # slow to import, and most tables are text

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _UNPACKED_BYTES:
                raise BadInput(
                    f"The workbook unpacks to more than the limit of {_UNPACKED_BYTES // 10**6} MB."
                )
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        return _first_table(
            # The sheet's own note of its size is often wrong, so the bounds are given.
            sheet.iter_rows(1, 2**20, 1, _WIDEST, values_only=True)
            for sheet in book.worksheets
        )
    except BadInput:
        raise
    except (zipfile.BadZipFile, KeyError, ParseError, OSError, ValueError):
        raise BadInput("The file is not a readable xlsx workbook. Save it again as xlsx.") from None


def _first_table(readings: Iterable[Lines]) -> list[Row]:
    """The rows under the first header, trying each sheet or separator in turn."""
    nearest: list[str] = []
    for lines in readings:
        filled = _filled(lines)
        for _, cells in islice(filled, limits.TABLE_ROWS):
            header = [cell.lower() for cell in cells]
            known = [column for column in COLUMNS if column in header]
            if "name" in known and ("link" in known or set(COUNTS) <= set(known)):
                return _rows(header, filled)
            nearest = max(nearest, known, key=len)
    wanted = ("name", *COUNTS) if set(nearest) & set(COUNTS) else ("name", "link")
    missing = " and ".join(column for column in wanted if column not in nearest)
    found = f"; the nearest row lacks {missing}" if nearest else ", in the UTF-8 encoding or xlsx"
    raise BadInput(
        f"No header row: the table needs the columns name and link, "
        f"or name, {', '.join(COUNTS)}{found}."
    )


def _filled(lines: Lines) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(lines, 1):
        if any(line):
            cells = [_text(cell) for cell in line]
            if any(cells):
                yield number, cells


def _text(cell: object) -> str:
    if isinstance(cell, datetime):  # an episode named by its day
        return str(cell).removesuffix(" 00:00:00")
    return "" if cell is None else str(cell).strip()


def _rows(header: list[str], lines: Iterator[tuple[int, list[str]]]) -> list[Row]:
    for column in COLUMNS:
        if header.count(column) > 1:
            raise BadInput(f"The header has more than one {column} column.")
    rows = []
    for number, cells in lines:
        if [cell.lower() for cell in cells] == header:
            continue  # two tables pasted together
        pairs = zip(header, cells, strict=False)
        rows.append(Row(number, {name: unguard(cell) for name, cell in pairs if cell}))
        if len(rows) > limits.TABLE_ROWS:
            raise BadInput(f"The table has more than the limit of {limits.TABLE_ROWS:,} rows.")
    return rows
