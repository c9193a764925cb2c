"""The filled cells of an xlsx workbook, and the hyperlinks behind them.

The ready-made readers build the whole rectangle of a sheet, so that one stray cell far away
costs gigabytes, and their streaming modes drop hyperlinks. So the cells are walked here, and
openpyxl reads what is in them: references, dates, escapes and formulas.
"""

import io
import posixpath
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from xml.etree.ElementTree import Element, ParseError, fromstring, iterparse
from zipfile import BadZipFile, ZipFile

from openpyxl.formula.tokenizer import Token, Tokenizer, TokenizerError
from openpyxl.formula.translate import Translator, TranslatorError
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import coordinate_to_tuple, get_column_letter, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel
from openpyxl.utils.escape import unescape

from gameshow_core import limits
from gameshow_core.errors import BadInput

UNPACKED_BYTES = 16 * limits.TABLE_BYTES

# Formatting a whole column leaves a run of rows with nothing in them. Only its last is parsed,
# which keeps the count for a following row that does not state its number.
_EMPTY_ROWS = re.compile(rb'(<row r="[^>]*+(?:(?<=/)>|>(?:<c [^>]*+(?<=/)>)*+</row>))++')
_BROKEN = (BadZipFile, zlib.error, EOFError, RuntimeError, ParseError, LookupError, ValueError)

Place = tuple[int, int]  # row and column, from 1


@dataclass
class Sheet:
    name: str
    is_hidden: bool
    lines: dict[int, dict[int, str]] = field(default_factory=dict)  # text by row, then column
    formulas: dict[Place, str] = field(default_factory=dict)  # those that call HYPERLINK
    hyperlinks: list[tuple[range, range, str]] = field(default_factory=list)

    def behind(self, row: int, column: int) -> str:
        """Where a click on the cell leads. A formula too hard to follow is given as it stands."""
        if formula := self.formulas.get((row, column)):
            return self._address(formula, self.lines[row][column])
        covering = (
            to for rows, columns, to in self.hyperlinks if row in rows and column in columns
        )
        return next(covering, "")

    def _address(self, formula: str, shown: str) -> str:
        """Follows HYPERLINK where its address is quoted text and cells, joined by `&`."""
        with suppress(TokenizerError, LookupError, ValueError):
            address, labelled = _first_argument(formula)
            with suppress(LookupError, ValueError):
                return "".join(self._operand(token) for token in address if token.value != "&")
            if shown and not labelled:
                return shown
        return formula

    def _operand(self, token: Token) -> str:
        if token.subtype == Token.TEXT:
            return str(token.value)[1:-1].replace('""', '"')
        row, column = coordinate_to_tuple(token.value.replace("$", ""))
        return self.lines[row][column]


def _first_argument(formula: str) -> tuple[list[Token], bool]:
    """Of a formula that is one call of HYPERLINK; and whether a label follows."""
    call, *tokens, _ = (each for each in Tokenizer(formula).items if each.type != Token.WSPACE)
    if call.value.upper() != "HYPERLINK(":
        raise ValueError(formula)
    depth = 0
    for place, token in enumerate(tokens):
        depth += (token.subtype == Token.OPEN) - (token.subtype == Token.CLOSE)
        if token.type == Token.SEP and not depth:
            return tokens[:place], True
    return tokens, False


def sheets(data: bytes) -> Iterator[Sheet]:
    """Each worksheet in the order of its tabs."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > UNPACKED_BYTES:
                raise BadInput(
                    f"The workbook unpacks to more than the limit of {UNPACKED_BYTES // 10**6} MB."
                )
            yield from _Book(archive).sheets()
    except BadInput:
        raise
    except _BROKEN:
        raise BadInput("The file is not a readable xlsx workbook. Save it again as xlsx.") from None


class _Book:
    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        self.path = dict(self._related("").values())["officeDocument"]
        self.index = fromstring(archive.read(self.path))
        parts = dict(self._related(self.path).values())
        strings, styles = (
            fromstring(archive.read(parts[kind]) if kind in parts else "<none/>")
            for kind in ("sharedStrings", "styles")
        )
        self.strings = [_rich_text(each) for each in strings.iterfind("{*}si")]
        self.date_styles = _date_styles(styles)
        from_1904 = any(each.get("date1904") in ("1", "true") for each in self.index)
        self.epoch: datetime = MAC_EPOCH if from_1904 else WINDOWS_EPOCH

    def sheets(self) -> Iterator[Sheet]:
        parts = self._related(self.path)
        for tab in self.index.iterfind("{*}sheets/{*}sheet"):
            kind, path = parts.get(_relation(tab), ("", ""))
            if kind == "worksheet":
                sheet = Sheet(tab.get("name", ""), tab.get("state", "visible") != "visible")
                yield self._filled(sheet, path)

    def _related(self, path: str) -> dict[str, tuple[str, str]]:
        """The kind and the path or address of all that a part refers to, by id."""
        folder, name = posixpath.split(path)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        if listing not in self.archive.namelist():
            return {}
        related = {}
        for each in fromstring(self.archive.read(listing)):
            target = each.attrib["Target"]
            if each.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
            related[each.attrib["Id"]] = (posixpath.basename(each.attrib["Type"]), target)
        return related

    def _filled(self, sheet: Sheet, path: str) -> Sheet:
        related, row = self._related(path), 0
        filled_down: dict[str | None, Translator] = {}
        for _, element in iterparse(io.BytesIO(_EMPTY_ROWS.sub(rb"\1", self.archive.read(path)))):
            tag = element.tag.rpartition("}")[2]
            if tag == "row":
                row, column = int(element.get("r", row + 1)), 0
                for cell in element.iterfind("{*}c"):
                    column = coordinate_to_tuple(at)[1] if (at := cell.get("r")) else column + 1
                    if formula := _hyperlink_formula(cell, (row, column), filled_down):
                        sheet.formulas[row, column] = formula
                    if (text := self._text(cell).strip()) or formula:
                        sheet.lines.setdefault(row, {})[column] = text
                element.clear()
            elif tag == "hyperlink" and _relation(element) in related:
                address = related[_relation(element)][1]
                sheet.hyperlinks.append((*_area(element.attrib["ref"]), address))
        return sheet

    def _text(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext("{*}v", "")
        if kind == "inlineStr":
            return "".join(map(_rich_text, cell.iterfind("{*}is")))
        if not value.strip():
            return ""
        if kind == "s":
            return self.strings[int(value)]
        if kind == "b":
            return str(value == "1")
        if kind == "n":
            if cell.get("s", "0") in self.date_styles:  # an episode named by its day
                with suppress(OverflowError):
                    return str(from_excel(float(value), self.epoch)).removesuffix(" 00:00:00")
            return f"{float(value):.15g}"  # the digits that a spreadsheet shows
        return unescape(value).removesuffix("T00:00:00")


def _relation(element: Element) -> str:
    return next((value for name, value in element.items() if name.endswith("}id")), "")


def _rich_text(element: Element) -> str:
    runs = (*element.iterfind("{*}t"), *element.iterfind("{*}r/{*}t"))
    return unescape("".join(run.text or "" for run in runs))


def _date_styles(styles: Element) -> set[str]:
    formats = {str(number): code for number, code in BUILTIN_FORMATS.items()}
    for each in styles.iterfind("{*}numFmts/{*}numFmt"):
        formats[each.get("numFmtId", "")] = each.get("formatCode", "")
    return {
        str(number)
        for number, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        if is_date_format(formats.get(style.get("numFmtId", ""), ""))
    }


def _area(reference: str) -> tuple[range, range]:
    left, top, right, bottom = range_boundaries(reference)
    return range(top or 1, (bottom or 2**20) + 1), range(left or 1, (right or 2**14) + 1)


def _hyperlink_formula(cell: Element, at: Place, filled_down: dict[str | None, Translator]) -> str:
    """A formula that was filled down is written out only in its first cell."""
    formula = cell.find("{*}f")
    if formula is None:
        return ""
    text, group = f"={formula.text or ''}", formula.get("si")
    here = f"{get_column_letter(at[1])}{at[0]}"
    with suppress(TokenizerError, TranslatorError):
        if group in filled_down:
            return str(filled_down[group].translate_formula(here))
        if group and "HYPERLINK(" in text.upper():
            filled_down[group] = Translator(text, here)
    return text if "HYPERLINK(" in text.upper() else ""
