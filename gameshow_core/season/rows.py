"""The rows of one sheet, each under the nearest header above it.

Whatever looks like a game and cannot be read becomes a row with a fault, so none is lost unsaid.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.play.season_hook import Row
from gameshow_core.season.header import Cells, Columns, Header, Lines, looks_like_a_game
from gameshow_core.text.spreadsheet import unguard

Behind = Callable[[int, int], str]  # the hyperlink at a row and column, if any

TOO_MANY = f"The table has more than the limit of {limits.TABLE_ROWS:,} rows."

_HEADLESS = "It looks like a game, but has no header above it."
_SUMS_UP = "It sums up other rows, so it is no game. If it is one, give it another name."
_LINES = 10 * limits.TABLE_ROWS  # with the headers, and the notes beside the table
_SUMMARY = re.compile(
    r"((.{,40} )?(sub-?)?totals?( (for|of) .{,40})?|sum|averages?|avg|mean|median)\W{,3}(\(.*\))?",
    re.IGNORECASE,
)


@dataclass
class Reading:
    rows: list[Row] = field(default_factory=list)
    nearest: Header | None = None  # the first header with no fault, or else the fullest

    @property
    def has_header(self) -> bool:
        return self.nearest is not None and not self.nearest.fault

    @property
    def nearness(self) -> int:
        return len(self.nearest.known) if self.nearest else 0


def read_rows(lines: Lines, behind: Behind = lambda *_: "") -> Reading:
    reading, columns = Reading(), Columns()
    header: Header | None = None
    for count, (number, cells) in enumerate(lines):
        if not reading.has_header and count >= limits.TABLE_ROWS:
            break
        if count > _LINES:
            raise BadInput(TOO_MANY)
        line, found = _Line(number, cells, behind), columns.header(cells)
        if found and not reading.has_header:
            is_nearer = not found.fault or len(found.known) > reading.nearness
            reading.nearest = found if is_nearer else reading.nearest
        if found and (not found.missing or (found.is_plainly_one and not line.seems_a_game)):
            if not found.fault and not (header and header.titles == found.titles):
                reading.rows += (Row(number, {}, fault=doubt) for doubt in found.doubts())
            header = found
        elif header and reading.has_header and cells.keys() & header.titles.keys():
            reading.rows.append(line.under(header))
        elif line.seems_a_game:  # and not a title, or a note beside the table
            headless = Row(number, {}, fault=_HEADLESS)
            reading.rows.append(line.under(header) if header and header.fault else headless)
    return reading


class _Line(NamedTuple):
    number: int
    cells: Cells
    behind: Behind

    @property
    def seems_a_game(self) -> bool:
        hyperlinks = (self.behind(self.number, at) for at in self.cells)
        return looks_like_a_game([*self.cells.values(), *hyperlinks])

    def under(self, header: Header) -> Row:
        number, cells, titles = self.number, self.cells, header.titles
        known = {titles[at]: unguard(cell) for at, cell in cells.items() if at in titles}
        if header.fault:
            return Row(number, known, fault=f"The header above it {header.fault}.")
        links = next((at for at, title in titles.items() if title == "link"), None)
        hyperlink = "" if links is None else self.behind(number, links)
        name = known.get("name") or known.get("game")
        is_summary = any(map(_SUMMARY.fullmatch, [name] if name else cells.values()))
        if is_summary and not hyperlink and "link" not in known:
            return Row(number, known, fault=_SUMS_UP)
        return Row(number, known, hyperlink)
