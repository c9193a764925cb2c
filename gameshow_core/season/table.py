"""Reading a table of games as people save it: CSV, TSV or xlsx; or as pandas holds it."""

from collections.abc import Iterable
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING

from gameshow_core import limits
from gameshow_core.errors import BadInput, quoted
from gameshow_core.play.season_hook import Row
from gameshow_core.season.header import Columns
from gameshow_core.season.hooks import samples
from gameshow_core.season.rows import TOO_MANY, Reading, read_rows

if TYPE_CHECKING:
    from pandas import DataFrame

_ZIP = b"PK\x03\x04"


def read_table(data: "bytes | str | PathLike[str] | DataFrame", file_name: str = "") -> list[Row]:
    """From a file's path, a ready season's name, a DataFrame, or a file's bytes and its name."""
    if isinstance(data, bytes | bytearray):
        return _from_file(bytes(data), fspath(file_name))
    if isinstance(data, str) and data in samples() and not Path(data).is_file():
        return samples()[data].rows()
    if isinstance(data, str | PathLike):
        return _from_file(_read(fspath(data)), fspath(data))
    if not hasattr(data, "to_csv"):
        raise BadInput(f"A table is a path, a DataFrame or a file's bytes, not {quoted(data)}.")
    # As the file that it would be saved as, so its first row is row 2.
    return _from_file(data.to_csv(index=any(data.index.names)).encode(), "")


def _from_file(data: bytes, file_name: str) -> list[Row]:
    if len(data) > limits.TABLE_BYTES:
        raise BadInput(f"The file is larger than the limit of {limits.TABLE_BYTES // 10**6} MB.")
    is_workbook = data.startswith(_ZIP) or file_name.lower().endswith((".xlsx", ".xlsm"))
    rows = _from_workbook(data) if is_workbook else _from_text(data)
    if len(rows) > limits.TABLE_ROWS:
        raise BadInput(TOO_MANY)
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
    from gameshow_core.season.delimited import SEPARATORS, decoded, lines_of  # slow to import

    text, readings = decoded(data), []
    for separator in SEPARATORS:
        readings.append(reading := read_rows(lines_of(text, separator)))
        if reading.has_header:
            return reading.rows
    raise _no_header(readings)


def _from_workbook(data: bytes) -> list[Row]:
    """Every visible sheet that has a header. Any other that seems to hold games is named."""
    from gameshow_core.season.workbook import sheets  # slow to import, and most tables are text

    tables: dict[str, list[Row]] = {}
    left_out: dict[str, str] = {}
    readings = []
    for sheet in sheets(data):
        reading = read_rows(sheet.lines.items(), sheet.behind)
        if not sheet.is_hidden:
            readings.append(reading)
        if reading.rows and sheet.is_hidden:
            left_out[sheet.name] = "It is hidden, so it is not read. Unhide it to study its games."
        elif reading.rows and reading.has_header:
            tables[sheet.name] = reading.rows
        elif reading.rows:
            left_out[sheet.name] = str(_no_header([reading]))
    rows: list[Row] = []
    for name, own in tables.items():
        rows += _on_sheet(own, name, rows[-1].number if rows else 0) if len(tables) > 1 else own
    for name, cause in left_out.items():
        number = rows[-1].number + 1 if rows else 1
        rows.append(Row(number, {}, fault=cause, where=f"Sheet {quoted(name)}"))
    if tables or (not rows and any(reading.has_header for reading in readings)):
        return rows
    raise BadInput(f"{rows[0].place}: {rows[0].fault}") if rows else _no_header(readings)


def _on_sheet(rows: list[Row], sheet: str, above: int) -> list[Row]:
    """Numbered on from the sheets before it, since a season knows a game by its number."""
    return [
        replace(row, number=above + row.number, sheet=sheet, where=f"{sheet}, row {row.number}")
        for row in rows
    ]


def _no_header(readings: Iterable[Reading]) -> BadInput:
    header = max(readings, key=lambda reading: reading.nearness, default=Reading()).nearest
    if header and not header.missing:
        return BadInput(f"The header {header.fault}.")
    needs = f"No header row: the table needs the columns {Columns().wanted}"
    if not header:
        return BadInput(f"{needs}.")
    return BadInput(" ".join([f"{needs}; the nearest row {header.fault}.", *header.doubts()]))
