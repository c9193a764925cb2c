"""What a season costs: the real games against a solve, and sparse workbooks against openpyxl."""

import io
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook, load_workbook

from benchmarks.measure import Result, faster, peak_mib, seconds, share
from gameshow_core import BadInput
from gameshow_core.compute import work
from gameshow_core.deal.real.games import RULES
from gameshow_core.deal.season import real_games
from gameshow_core.deal.solver.solution import solve
from gameshow_core.model.utility import Crra
from gameshow_core.season import read_table
from gameshow_core.season.decided import tabulate
from gameshow_core.season.study import rank, study


def run() -> Iterator[Result]:
    yield _real_games()
    yield from _decisions()
    yield from _workbooks()


def _real_games() -> Result:
    """From their links to their ranks, cold. The two are timed in turn, to share any slow spell."""
    rows, utility = real_games(), Crra(2)

    def cold() -> None:
        work.forget()
        rank(rows, utility)

    pairs = [(seconds(cold), seconds(lambda: solve(RULES.board, utility))) for _ in range(15)]
    ours, baseline = map(median, zip(*pairs, strict=True))
    detail = f"{ours * 1e3:,.0f} ms against {baseline * 1e3:,.0f} ms"
    return Result("Season: ranking the 755 real games", ours / baseline, "solves", 3, False, detail)


def _decisions() -> Iterator[Result]:
    """Cold, from the links to a CSV, against the study as a whole and against its ranks alone."""
    rows, utility = real_games(), Crra(2)

    def cold(job: Callable[[], object]) -> float:
        work.forget()
        return 1e3 * seconds(job)

    jobs = (
        lambda: tabulate(rows, utility).to_csv(),
        lambda: study(rows, utility),
        lambda: rank(rows, utility),
    )
    ours, whole, ranks = zip(*([cold(job) for job in jobs] for _ in range(5)), strict=True)
    yield share("Season: the 3,885 decisions, against the study", ours, whole, 2)
    yield share("Season: the same, against its ranks alone", ours, ranks, 2)


def _workbooks() -> Iterator[Result]:
    formatted = _formatted_rows(900_000)
    for name, data in (("900,000 empty rows", formatted), ("20 far-off cells", _far_cells(20))):
        ours, baseline = seconds(partial(_read, data), 5), seconds(partial(_stream, data), 3)
        yield faster(f"Season: a workbook with {name}", ours, baseline, 10)
    with TemporaryDirectory() as folder:
        file = Path(folder, "season.xlsx")
        file.write_bytes(formatted)
        code = "from gameshow_core.season import read_table\n"
        code += f"read_table(open({str(file)!r}, 'rb').read(), 'season.xlsx')"
        yield Result("Season: memory for those empty rows", peak_mib(code), "MiB", 200, False)


def _read(data: bytes) -> None:
    with suppress(BadInput):  # the far-off cells are no table
        read_table(data, "season.xlsx")


def _stream(data: bytes) -> None:
    for sheet in load_workbook(io.BytesIO(data), read_only=True).worksheets:
        for row in sheet.iter_rows(values_only=True):
            any(row)


def _saved(book: Workbook) -> bytes:
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _far_cells(sheets: int) -> bytes:
    book = Workbook()
    for _ in range(sheets):
        book.create_sheet().cell(2**20, 20, "stray")
    return _saved(book)


def _formatted_rows(rows: int) -> bytes:
    book, file = Workbook(), io.BytesIO()
    for row in (("name", "link"), ("A game", "/go_big?log=4-stop")):
        book.worksheets[0].append(row)
    empty = "".join(f'<row r="{row}" s="0" customFormat="1"/>' for row in range(3, rows + 3))
    with ZipFile(io.BytesIO(_saved(book))) as old, ZipFile(file, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            text = old.read(name).decode().replace("</sheetData>", f"{empty}</sheetData>")
            new.writestr(name, text.replace('ref="A1:B2"', f'ref="A1:B{rows + 2}"'))
    return file.getvalue()
