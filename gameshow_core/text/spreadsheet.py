"""Writing CSV in which text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def guard(text: str) -> str:
    """An apostrophe in front of text that a spreadsheet would run, or that looks guarded."""
    return f"'{text}" if text.lstrip("' ").startswith(_FORMULA_STARTS) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and guard(text[1:]) == text else text


def to_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    out = io.StringIO()
    plain, quoting = (
        csv.writer(out, lineterminator="\n", quoting=q) for q in (csv.QUOTE_MINIMAL, csv.QUOTE_ALL)
    )
    for row in (header, *rows):
        # Some locales split at a semicolon, which could start a formula in mid-name.
        writer = quoting if any(isinstance(cell, str) and ";" in cell for cell in row) else plain
        writer.writerow([guard(cell) if isinstance(cell, str) else cell for cell in row])
    return out.getvalue()
