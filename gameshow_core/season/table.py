"""Reading a table of games as people save it: CSV, TSV or xlsx; or as pandas holds it."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING

from gameshow_core import limits
from gameshow_core.errors import BadInput, quoted
from gameshow_core.play.season_hook import Row
from gameshow_core.season import hooks
from gameshow_core.text.spreadsheet import unguard

if TYPE_CHECKING:
    from pandas import DataFrame

_SEPARATORS = ",;\t|"

Lines = Iterator[tuple[int, dict[int, str]]]  # each one's number, and its filled cells by column
Behind = Callable[[int, int], str]  # the hyperlink at a row and column, if any


def read_table(data: "bytes | str | PathLike[str] | DataFrame", file_name: str = "") -> list[Row]:
    """From a file's path, a DataFrame, or a file's bytes and its name."""
    if isinstance(data, bytes | bytearray):
        return _from_file(bytes(data), fspath(file_name))
    if isinstance(data, str | PathLike):
        return _from_file(_read(fspath(data)), fspath(data))
    if not hasattr(data, "to_csv"):
        raise BadInput(f"A table is a path, a DataFrame or a file's bytes, not {quoted(data)}.")
    # As the file that it would be saved as, so its first row is row 2.
    return _from_file(data.to_csv(index=any(data.index.names)).encode(), "")


def _from_file(data: bytes, file_name: str) -> list[Row]:
    if len(data) > limits.TABLE_BYTES:
        raise BadInput(f"The file is larger than the limit of {limits.TABLE_BYTES // 10**6} MB.")
    is_workbook = file_name.lower().endswith(".xlsx")
    rows = _from_workbook(data) if is_workbook else _from_text(data)
    if not rows:
        raise BadInput("The table has a header but no games.")
    return rows


def _read(path: str) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(limits.TABLE_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {quoted(path)}: {error.strerror}.") from None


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


def _lines(text: str, separator: str) -> Lines:
    lines = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    for number, line in enumerate(lines, 1):
        if cells := {column: cell.strip() for column, cell in enumerate(line) if cell.strip()}:
            yield number, cells


def _from_workbook(data: bytes) -> list[Row]:
    from gameshow_core.season.workbook import sheets  # slow to import, and most tables are text

    return _first_table((iter(sheet.lines.items()), sheet.behind) for sheet in sheets(data))


def _first_table(readings: Iterable[tuple[Lines, Behind | None]]) -> list[Row]:
    """The rows under the first header, trying each sheet or separator in turn."""
    layouts = [("name", "link"), *(("name", *hook.counts) for hook in hooks.counting())]
    nearest: tuple[int, list[str]] = (0, [])  # how much of a layout a row has, and what it lacks
    for lines, behind in readings:
        for _, cells in islice(lines, limits.TABLE_ROWS):
            header = _lower(cells)
            titles = {"name" if title == "game" else title for title in header.values()}
            for layout in layouts:
                missing = [column for column in layout if column not in titles]
                if not missing:
                    return _rows(header, lines, behind)
                if len(layout) - len(missing) > nearest[0]:
                    nearest = len(layout) - len(missing), missing
    wanted = ", or ".join(["name and link", *map(", ".join, layouts[1:])])
    lacking = " and ".join(nearest[1])
    found = f"; the nearest row lacks {lacking}" if lacking else ", in the UTF-8 encoding or xlsx"
    raise BadInput(f"No header row: the table needs the columns {wanted}{found}.")


def _lower(cells: dict[int, str]) -> dict[int, str]:
    return {column: cell.lower() for column, cell in cells.items()}


def _rows(header: dict[int, str], lines: Lines, behind: Behind | None) -> list[Row]:
    for title in hooks.columns():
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
