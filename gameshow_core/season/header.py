"""Telling a table's header from its games, and which column each of its titles means."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from unicodedata import normalize

from gameshow_core.compute.lazy import lazy
from gameshow_core.errors import quoted
from gameshow_core.season import hooks
from gameshow_core.shows import SHOWS

Cells = dict[int, str]  # a row's filled cells, by column
Lines = Iterable[tuple[int, Cells]]  # the filled rows, each with its number

_NUMBER = re.compile(r"\d+([.,]0+)?")
_PADDING = {"answer", "answers", "question", "questions"}  # as in "Correct answers"
_ALIKE = 0.8  # difflib's ratio for one slip in a short word


def looks_like_a_game(cells: Collection[str]) -> bool:
    """In whichever columns: it has a show's link, or numbers enough for a row of counts."""
    link = re.compile(rf"(?:^|/)(?:{'|'.join(map(re.escape, SHOWS))})\?", re.IGNORECASE)
    numbers = sum(bool(_NUMBER.fullmatch(cell)) for cell in cells)
    return any(map(link.search, cells)) or any(numbers >= len(h.counts) for h in hooks.counting())


@lru_cache(maxsize=1024)
def _words(title: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", normalize("NFKC", title).casefold()))


class Columns:
    """Those that a season reads."""

    def __init__(self) -> None:
        self.names = ("game", *hooks.columns())
        self.layouts = [("name", "link"), *(("name", *hook.counts) for hook in hooks.counting())]
        self._spelled = {name + end: name for name in self.names for end in ("s", "es", "")}

    @property
    def wanted(self) -> str:
        return ", or ".join(["name and link", *map(", ".join, self.layouts[1:])])

    def header(self, cells: Cells) -> "Header | None":
        """The row as a header, if any of its cells is a column's title."""
        titles = {at: cell.lower() for at, cell in cells.items()}
        for at, title in titles.items():
            meant = self._spelled.get("_".join(w for w in _words(title) if w not in _PADDING))
            if meant and meant not in titles.values():  # a title spelled as it should be wins
                titles[at] = meant
        return Header(self, cells, titles) if set(titles.values()) & set(self.names) else None


@dataclass(frozen=True)
class Header:
    columns: Columns
    cells: Cells
    titles: dict[int, str]  # in lower case, and a season's own by their names

    @lazy
    def known(self) -> set[str]:
        known = set(self.titles.values()) & set(self.columns.names)
        return {"name" if title == "game" else title for title in known}

    @lazy
    def missing(self) -> list[str]:
        """Of a layout that it has whole, or else of the one that it has most of."""
        known = self.known
        layout = max(self.columns.layouts, key=lambda c: (known >= set(c), len(known & set(c))))
        return [column for column in layout if column not in known]

    @lazy
    def fault(self) -> str:
        """Why no row can be read under it, as the end of a sentence."""
        if missing := self.missing:
            return f"lacks {' and '.join(missing)}"
        titles = list(self.titles.values())
        twice = (column for column in hooks.columns() if titles.count(column) > 1)
        return next((f"has more than one {column} column" for column in twice), "")

    @property
    def is_plainly_one(self) -> bool:
        """Though it lacks a column. A game may have a column's title for its name, or in a note."""
        has_titles = len(self.known) > 1 or ("name" in self.titles.values() and len(self.cells) > 1)
        has_numbers = any(map(_NUMBER.fullmatch, self.cells.values()))
        return has_titles and not has_numbers

    def doubts(self) -> list[str]:
        """For each title that is not read, but is like that of a column which the table lacks."""
        known = self.known
        begun = (hook for hook in hooks.counting() if known & set(hook.counts))
        useful = ("name", "link", *(c for hook in begun for c in (*hook.counts, *hook.optional)))
        return [
            f"The column {quoted(self.cells[at])} is not read. If it means {column}, call it that."
            for column in useful
            if column not in known
            for at, title in self.titles.items()
            if title not in self.columns.names
            and get_close_matches(column, _words(title), 1, _ALIKE)
        ]
