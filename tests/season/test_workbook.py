import io
import re
import tracemalloc
from datetime import date
from zipfile import ZipFile

import pytest
import xlsxwriter
from openpyxl import Workbook, load_workbook

from gameshow_core import BadInput
from gameshow_core.season import read_table, study
from gameshow_core.season.workbook import sheets

GAME = "/go_big?v=1&log=4-6-1-4-stop"
WHOLE = f"https://example.org{GAME}"
SHEET = "xl/worksheets/sheet1.xml"


def workbook(fill, **options):
    """XlsxWriter writes a workbook as Excel does."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"strings_to_urls": False, **options}) as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["name", "link"])
        sheet.write("A2", "Ann")
        fill(sheet)
    return file.getvalue()


def rewritten(data, part, change):
    file = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as old, ZipFile(file, "w") as new:
        for name in old.namelist():
            text = old.read(name).decode()
            new.writestr(name, change(text) if name == part else text)
        assert new.read(part) != old.read(part)
    return file.getvalue()


def studied(data):
    return study(read_table(data, "season.xlsx"))


def plain(sheet):
    sheet.write("B2", WHOLE)


def linked(text, address=WHOLE):
    return lambda sheet: sheet.write_url("B2", address, string=text)


def formula(text, shown):
    def fill(sheet):
        sheet.write_formula("B2", text, value=shown)
        sheet.write("C2", "4-6-1-4-stop")

    return fill


@pytest.mark.parametrize(
    "fill",
    [
        plain,
        linked("episode 2"),
        linked("example.org/go_big?v=1&log=4-6…"),
        linked("https://example.org/go_big?v=1&lo..."),
        linked("example.org/go_big?v=1&log=4-6"),
        linked("example.org/go_big"),
        linked(WHOLE, "https://example.org/go_big?v=1&log=4-6"),
        linked(WHOLE, "https://example.org/a-redirect"),
        formula(f'=HYPERLINK("{WHOLE}","example.org/go_big")', "example.org/go_big"),
        formula(f'=HYPERLINK("{WHOLE}", "open")', ""),
        formula(f'=HYPERLINK("{WHOLE}")', ""),
        formula('=HYPERLINK("/go_big?log=" & $C2, A2)', "Ann"),
        formula('=HYPERLINK(CONCAT("/go_big?log=",C2))', "/go_big?log=4-6-1-4-stop"),
        formula('="/go_big?log="&C2', "/go_big?log=4-6-1-4-stop"),
    ],
)
def test_the_whole_link_is_studied_wherever_the_cell_holds_it(fill):
    (game,) = studied(workbook(fill)).games
    assert (game.name, game.link, game.payout) == ("Ann", GAME, 4_000)


@pytest.mark.parametrize(
    ("fill", "cause"),
    [
        (
            lambda sheet: sheet.write("B2", "example.org/go_big?v=1&log=4-6…"),
            "cut short.*as its hyperlink",
        ),
        (
            lambda sheet: sheet.write("B2", "example.org/go_big?v=1&log=4-6..."),
            "cut short.*as its hyperlink",
        ),
        (
            lambda sheet: sheet.write("B2", "example.org/go_big?v=1&lo"),
            "cut short.*as its hyperlink",
        ),
        (lambda sheet: sheet.write("B2", "episode 2"), "not 'episode 2'.*as its hyperlink"),
        (linked("open", "https://example.org/chess"), "not 'chess'"),
        (linked("/go_big?log=5-stop"), "its hyperlink is another game"),
        (linked("/higher_lower"), "its hyperlink is another game"),
        (formula('=HYPERLINK(LOWER(C2),"/go_big")', "/go_big"), "cannot be followed"),
        (formula('=HYPERLINK(Links!C2,"/go_big")', "/go_big"), "cannot be followed"),
    ],
)
def test_a_cell_without_one_whole_link_is_a_named_problem(fill, cause):
    season = studied(workbook(fill))
    assert not season.games and season.problems[0].name == "Ann"
    assert re.search(cause, season.problems[0].cause)


def test_a_formula_that_was_filled_down_follows_its_row():
    def fill(sheet):
        for row, log in ((2, "4-stop"), (3, "4-6-1-4-stop")):
            sheet.write_formula(
                f"B{row}", f'=HYPERLINK("/go_big?log="&C{row},"open")', value="open"
            )
            sheet.write(f"C{row}", log)

    def share(text):
        text = text.replace("<f>", '<f t="shared" ref="B2:B3" si="0">', 1)
        return re.sub("<f>.*?</f>", '<f t="shared" si="0"/>', text)

    games = studied(rewritten(workbook(fill), SHEET, share)).games
    assert [game.payout for game in games] == [1_000, 4_000]


@pytest.mark.parametrize(
    ("part", "change"),
    [
        ("xl/styles.xml", lambda text: text.replace("</fills>", "<fill/></fills>")),
        ("xl/workbook.xml", lambda text: text.replace("<workbookView ", '<workbookView odd="1" ')),
        ("xl/_rels/workbook.xml.rels", lambda text: text.replace('Target="', 'Target="/xl/')),
        ("xl/sharedStrings.xml", lambda text: text.replace("<t>Ann</t>", "<r><t>Ann</t></r>")),
        (SHEET, lambda text: re.sub(r' r="\w+"', "", text)),
        (SHEET, lambda text: text.replace('<dimension ref="A1:B2"/>', '<dimension ref="A1"/>')),
        (SHEET, lambda text: re.sub(r"<(/?)(?=\w)", r"<\1x:", text).replace("xmlns=", "xmlns:x=")),
    ],
)
def test_a_workbook_as_other_programs_write_it(part, change):
    clean = workbook(linked("open"))
    assert studied(rewritten(clean, part, change)) == studied(clean)


def test_far_cells_and_formatted_rows_cost_nothing_and_keep_the_count():
    def fill(sheet):
        plain(sheet)
        sheet.write("XFD1048576", "stray")

    empty = "".join(f'<row r="{n}"><c r="A{n}" s="0"/></row>' for n in range(3, 3_000))
    late = '<row><c/><c t="inlineStr"><is><t>/go_big?log=4</t></is></c></row>'
    far = '<row r="1048576"'
    data = rewritten(workbook(fill), SHEET, lambda text: text.replace(far, empty + late + far))
    read_table(data, "season.xlsx")  # so that no import is counted
    tracemalloc.start()
    rows = read_table(data, "season.xlsx")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert [row.number for row in rows] == [2, 3_000] and peak < 2**20


@pytest.mark.parametrize("from_1904", [False, True])
def test_cells_read_as_openpyxl_reads_them(from_1904):
    book, file = Workbook(), io.BytesIO()
    if from_1904:
        book.epoch = book.epoch.replace(1904, 1, 1)
    book.active.append([date(2025, 3, 1), None, 3, 0.25, True, "Zoë & <b>", " padded "])
    book.save(file)
    twin = {
        cell.column: str(cell.value).removesuffix(" 00:00:00").strip()
        for cell in load_workbook(file).active[1]
        if cell.value is not None
    }
    assert next(sheets(file.getvalue())).lines == {1: twin} and twin[1] == "2025-03-01"


def test_a_damaged_workbook_is_refused_by_name():
    data = workbook(plain)
    for damaged in (data[:-100], rewritten(data, SHEET, lambda text: text[:-200])):
        with pytest.raises(BadInput, match="not a readable xlsx"):
            read_table(damaged, "season.xlsx")
