"""Reading a table of games as people save it: CSV, TSV or xlsx."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.text.spreadsheet import unguard

COUNTS = ("sure", "unsure", "guess", "number")
COLUMNS = ("name", "link", *COUNTS, "correct")

_SEPARATORS = ",;\t|"

Line = tuple[int, dict[int, str]]  # its number, and its filled cells by column
Behind = Callable[[int, int], str]  # the hyperlink at a row and column, if any


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet counts, from 1
    cells: dict[str, str]  # by lower-case header; empty cells are left out
    hyperlink: str = ""  # behind its link cell, in a workbook

    @property
    def name(self) -> str:
        return self.cells.get("name") or self.cells.get("game") or f"Row {self.number}"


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
        return _first_table((_lines(text, separator), None) for separator in _SEPARATORS)
    except csv.Error as error:
        raise BadInput(f"The file cannot be read as CSV: {error}.") from None


def _lines(text: str, separator: str) -> Iterator[Line]:
    lines = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    for number, line in enumerate(lines, 1):
        if cells := {column: cell.strip() for column, cell in enumerate(line) if cell.strip()}:
            yield number, cells


def _from_workbook(data: bytes) -> list[Row]:
    from gameshow_core.season.workbook import sheets  # slow to import, and most tables are text

    return _first_table((iter(sheet.lines.items()), sheet.behind) for sheet in sheets(data))


def _first_table(readings: Iterable[tuple[Iterator[Line], Behind | None]]) -> list[Row]:
    """The rows under the first header, trying each sheet or separator in turn."""
    nearest: list[str] = []
    for lines, behind in readings:
        for _, cells in islice(lines, limits.TABLE_ROWS):
            header = _lower(cells)
            named = {"name" if title == "game" else title for title in header.values()}
            known = [column for column in COLUMNS if column in named]
            if "name" in known and ("link" in known or set(COUNTS) <= set(known)):
                return _rows(header, lines, behind)
            nearest = max(nearest, known, key=len)
    wanted = ("name", *COUNTS) if set(nearest) & set(COUNTS) else ("name", "link")
    missing = " and ".join(column for column in wanted if column not in nearest)
    found = f"; the nearest row lacks {missing}" if nearest else ", in the UTF-8 encoding or xlsx"
    raise BadInput(
        f"No header row: the table needs the columns name and link, "
        f"or name, {', '.join(COUNTS)}{found}."
    )


def _lower(cells: dict[int, str]) -> dict[int, str]:
    return {column: cell.lower() for column, cell in cells.items()}


def _rows(header: dict[int, str], lines: Iterator[Line], behind: Behind | None) -> list[Row]:
    for title in COLUMNS:
        if list(header.values()).count(title) > 1:
            raise BadInput(f"The header has more than one {title} column.")
    links = next((column for column, title in header.items() if title == "link"), None)
    rows = []
    for number, cells in lines:
        known = {header[at]: unguard(cell) for at, cell in cells.items() if at in header}
        if not known or _lower(cells) == header:
            continue  # a note beside the table, or two tables pasted together
        rows.append(Row(number, known, behind(number, links) if behind and links else ""))
        if len(rows) > limits.TABLE_ROWS:
            raise BadInput(f"The table has more than the limit of {limits.TABLE_ROWS:,} rows.")
    return rows
