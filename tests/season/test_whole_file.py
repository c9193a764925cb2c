"""A season reads every game in the file, or says which it did not. All through the command."""

import io
import json

import pytest
import xlsxwriter

from gameshow_core.cli import main

A, B, C = "/go_big?log=4-stop", "/go_big?log=4-6-stop", "/go_big?log=4-6-1-4-stop"
THREE = {"Ann": 1_000, "Bob": 2_000, "Cy": 4_000}
COUNTS = "name,sure,unsure,guess,number,correct\n"


@pytest.fixture
def run(tmp_path, capsys):
    def run(data, *flags, name="season.csv"):
        (file := tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return main(["season", str(file), *flags]), *capsys.readouterr()

    return run


@pytest.fixture
def read(run):
    """The payouts by name, and the lines of standard error."""

    def read(data, **options):
        code, out, err = run(data, "--json", **options)
        assert code == 0, err
        payouts = {game["name"]: game["payout"] for game in json.loads(out)["games"]}
        return payouts, [line.removeprefix("gameshow: ") for line in err.splitlines()]

    return read


def workbook(hidden=(), **sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        for name, text in sheets.items():
            sheet = book.add_worksheet(name)
            for number, line in enumerate(text.splitlines()):
                sheet.write_row(number, 0, line.split(","))
            sheet.hide() if name in hidden else sheet.activate()
    return file.getvalue()


@pytest.mark.parametrize("separator", ",\t")
@pytest.mark.parametrize(
    "text",
    [
        f'name,link,note\nAnn,{A},"I knew it\nBob,{B},\nCy,{C},',
        f'name,link,note\nAnn,{A},"I knew it\nBob,{B},\nCy,{C},a gap of 2"',
        f'name,link,note\nAnn,{A},"I knew it\n"Bob",{B},"fine"\nCy,{C},',
        f'name,note,link\nAnn,"I knew it,{A}\nBob,,{B}\nCy,,{C}',
        f'name,link,venue\nAnn,{A},The Crown\nBob,{B},"\nCy,{C},"\n',
        f'name,venue,link\r\nAnn,The Crown,{A}\r\nBob,",{B}\r\nCy,",{C}\r\n',
        f'venue,name,link\n",Ann,{A}\n",Bob,{B}\n",Cy,{C}',
        # And quotation marks that mean it.
        f'name,note,link\nAnn,"one, two\nthree, four",{A}\nBob,"see\n{A}",{B}\nCy,"""\n",{C}',
    ],
    ids=range(8),
)
def test_a_stray_quotation_mark_swallows_no_game(read, text, separator):
    assert read(text.replace(",", separator)) == (THREE, [])


def test_ditto_marks_among_counts_or_beside_a_bad_row_swallow_nothing(read):
    text = 'name,sure,unsure,venue,guess,number,correct\nB,3,8,",2,11,11\nC,1,7,",5,9,10'
    assert read(text) == ({"B": 125_000, "C": 0}, [])
    payouts, (problem,) = read(f'name,link,venue\nAnn,{A},"\nBob,typo,"')
    assert payouts == {"Ann": 1_000} and problem.startswith("Row 3, 'Bob'")


def test_every_visible_sheet_is_ranked_and_the_others_with_games_are_named(read, run):
    data = workbook(
        Old=f"name,link\nOld,{A}",
        Cover="Name,Pub league\nYear,2025",
        One=f"name,link\nAnn,{A}\nBob,{B}",
        Two=f"link,name\n{C},Cy\n/go_big?log=9,Di",
        Three=f"Ed,{A}",
        hidden=["Old"],
    )
    payouts, (bad, hidden, headless) = read(data, name="season.xlsm")
    assert payouts == THREE and bad.startswith("Two, row 3, 'Di'")
    assert hidden.startswith("Sheet 'Old': It is hidden")
    assert headless.startswith("Sheet 'Three': No header row")
    assert run(data)[1].splitlines()[1].split()[:3] == ["Cy,", "Two", "1"]


def test_a_workbook_whose_only_games_are_hidden_says_so(run):
    code, _, err = run(workbook(Old=f"name,link\nOld,{A}", Cover="Notes", hidden=["Old"]))
    assert code == 2 and "Sheet 'Old': It is hidden" in err


def test_games_in_the_same_row_of_two_sheets_keep_their_own_findings(run):
    apart = run(workbook(One=f"{COUNTS}B,3,8,2,11,11", Two=f"{COUNTS}C,1,7,5,9,10"))[1]
    together = run(f'{COUNTS}"B, One",3,8,2,11,11\n"C, Two",1,7,5,9,10')[1]
    assert apart == together and "Chose best at risk" in apart


def test_a_row_is_read_under_the_nearest_header_above_it(read):
    first = f"{COUNTS}B,3,8,2,11,11\n"
    second = "Name,Guess,Unsure,Sure,Correct,Number\nC,5,7,1,9,8\n"
    assert read(first + second) == read(f"{first}C,1,7,5,8,9")
    assert read(first + second.replace("Number", "Bet")) == (
        {"B": 125_000},
        ["Row 4, 'C': The header above it lacks number."],
    )


def test_a_game_may_be_named_like_a_column(read):
    assert read(f"name,link,note\nGuess,{A},sure\nTotal,{B},") == (
        {"Guess": 1_000, "Total": 2_000},
        [],
    )


@pytest.mark.parametrize("text", [f"Bob,{B}\nname,link\nAnn,{A}", f"name,link\nAnn,{A}\n,,Bob,{B}"])
def test_a_game_outside_the_table_is_named(read, text):
    payouts, (problem,) = read(text)
    assert payouts == {"Ann": 1_000} and "has no header above it" in problem


@pytest.mark.parametrize("title", ["Correct answers", "Answers correct", "Correct?", "# correct"])
def test_a_title_that_can_mean_only_one_column_is_read(read, title):
    header = COUNTS.replace("correct", title).replace("guess", "Guesses")
    assert read(f"{header}B,3,8,2,11,11") == ({"B": 125_000}, [])


@pytest.mark.parametrize("title", ["Corect", "Number correct", "Correct guesses"])
def test_a_title_that_is_only_like_a_columns_is_named(read, title):
    assert read(f"{COUNTS.replace('correct', title)}B,3,8,2,11,11") == (
        {"B": None},
        [f"Row 1: The column '{title}' is not read. If it means correct, call it that."],
    )
    assert read(f"{title},{COUNTS}0,B,3,8,2,11,11") == ({"B": 125_000}, [])


@pytest.mark.parametrize("name", ["Total", "TOTALS:", "Week 1 total", "Average (1 game)"])
def test_a_row_that_sums_up_the_others_is_no_game(read, name):
    payouts, (problem,) = read(f"{COUNTS}Total Recall,3,8,2,11,11\n{name},3,8,2,11,11")
    assert payouts == {"Total Recall": 125_000} and "sums up other rows" in problem


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8"])
@pytest.mark.parametrize("name", ["£5 Ann", "Zoë", "François", "Åsa", "Ann’s", "€5"])
def test_one_letter_beyond_ascii_is_read_as_excel_wrote_it(read, name, encoding):
    text = f"name,link\r\n{name},{A}\r\n".replace(",", "\t" if encoding == "utf-16" else ",")
    assert read(text.encode(encoding)) == ({name: 1_000}, [])


def test_a_letter_at_the_end_of_a_long_file_counts_too(read):
    text = f"name,note,link\nAnn,{'x' * 300_000},{A}\nZoë,,{B}"
    assert read(text.encode("cp1252")) == ({"Ann": 1_000, "Zoë": 2_000}, [])


def test_pounds_are_not_ranked_against_dollars(run):
    offered = "/lucky13?currency=gbp&q=SSSUUUUUUUUGG&log=bet11-offer40000-take"
    out = run(f"name,link\nAnn,{A}&currency=gbp\nBob,{B}\nCy,{C}\nDi,{offered}")[1]
    tables = {rows[0].split("  ")[0]: rows[1:] for rows in map(str.splitlines, out.split("\n\n"))}

    def ranks(title):
        return [row.split()[:2] for row in tables[title]]

    assert ranks("Go Big or Go Home in £") == [["Ann", "1"]]
    assert ranks("Go Big or Go Home in $") == [["Cy", "1"], ["Bob", "2"]]
    assert ranks("Offer to") == [["Di", "£40,000"]]
