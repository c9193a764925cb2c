"""Writing CSV in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_PART = rf"(?:\d+|{_MONTH})"
# 7-9, 3/8/2, 1:2, 1.2.3 and May 4, but not 1.5.
_DATE = re.compile(rf"(?!\d+\.\d+\Z){_PART}(?:[-/:. ]+{_PART})+\s*", re.IGNORECASE)


def guard(text: str, dates: bool = True) -> str:
    """An apostrophe in front of text that a spreadsheet would run or take for a date, or that
    looks guarded."""
    bare = text.lstrip("' ")
    return (
        f"'{text}"
        if bare.startswith(_FORMULA_STARTS) or (dates and _DATE.fullmatch(bare))
        else text
    )


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and guard(text[1:]) == text else text


def to_csv(
    header: Sequence[str], rows: Iterable[Sequence[object]], guard_dates: bool = True
) -> str:
    out = io.StringIO()
    plain, quoting = (
        csv.writer(out, lineterminator="\n", quoting=q) for q in (csv.QUOTE_MINIMAL, csv.QUOTE_ALL)
    )
    for row in (header, *rows):
        # Some locales split at a semicolon, which could start a formula in mid-name.
        writer = quoting if any(isinstance(cell, str) and ";" in cell for cell in row) else plain
        writer.writerow(
            [guard(cell, guard_dates) if isinstance(cell, str) else cell for cell in row]
        )
    return out.getvalue()
