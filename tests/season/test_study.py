import csv
import io
import json
from dataclasses import dataclass, replace

import pandas as pd
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from openpyxl import Workbook
from pytest import approx

from gameshow_core import BadInput, limits, review
from gameshow_core.cli import main
from gameshow_core.compute import work
from gameshow_core.lucky13.examples import CONTESTANT_B
from gameshow_core.lucky13.season import samples
from gameshow_core.model.rules import Choice, Over, Rules
from gameshow_core.model.show import Show
from gameshow_core.model.utility import Crra, Win
from gameshow_core.season import read_table, study
from gameshow_core.season.wording import figures, label
from gameshow_core.shows import SHOWS
from gameshow_core.text.spreadsheet import to_csv

CLEAN = "name,sure,unsure,guess,number,correct\nZoë,3,8,2,11,11\nC,1,7,5,9,\n"


def studied(text, name="season.csv"):
    return study(read_table(text if isinstance(text, bytes) else text.encode(), name))


def games(*arguments):
    return [replace(game, row=0) for game in studied(*arguments).games]


def test_counts_tell_what_they_can():
    b, c = games(CLEAN)
    assert (b.skill, b.luck, b.payout) == approx((-950.15, 56_334.59, 125_000), abs=0.01)
    assert (c.skill, c.luck, c.payout) == (approx(20_866.87 - 37_210.18, abs=0.01), None, None)
    assert (b.skill_rank, c.skill_rank, b.luck_rank, c.luck_rank) == (1, 2, 1, None)
    assert b.bet.matches == () and "Just win something" in c.bet.matches
    assert c.bet.risk_spans[0][1] == 10


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        "sep=;\r\n" + CLEAN.replace(",", ";"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        "Season 1, by name\n\n" + CLEAN,
        '"Lucky" 13: "season one\n' + CLEAN,
        CLEAN.replace("\n", "\n,,,\n\n"),
        CLEAN.replace(",3,", ",3.0,"),
        CLEAN.replace(",", ";").replace(";3;", ";3,0;"),
        'Notes,CORRECT,Number , Guess,Unsure,Sure,Name\n"a, b",11,11,2,8,3,Zoë\n,,9,5,7,1,C',
    ],
)
def test_a_table_as_people_save_it_is_the_clean_one(text):
    assert games(text) == games(CLEAN)


def test_a_path_and_a_data_frame_are_studied_as_the_file_is(tmp_path):
    file = tmp_path / "season.csv"
    file.write_text(CLEAN, "utf-8")
    table = pd.read_csv(file)  # its empty cell makes `correct` a column of floats
    for given_table in (file, str(file), table, table.set_index("name"), read_table(file)):
        assert study(given_table) == studied(CLEAN)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: study("no such.csv"), "Cannot read 'no such.csv'"),
        (lambda: study(["/go_big?log=4"]), "'/go_big?log=4' is no such row"),
        (lambda: study(pd.DataFrame({"link": ["/go_big"]})), "lacks name"),
        (lambda: study([], "crra"), "Crra(risk=2), not 'crra'"),
        (lambda: study([], Crra), "not the class Crra"),
        (lambda: read_table(None), "not None"),
        (lambda: review(float("nan")), "A link is text, not nan"),
    ],
)
def test_a_notebooks_slip_is_named(call, words):
    with pytest.raises(BadInput) as raised:
        call()
    assert words in str(raised.value)


def test_printed_names_keep_their_joiners_and_their_columns(tmp_path, capsys):
    names = ("山田", "علی\u200cنقی", "Ann")
    file = tmp_path / "season.csv"
    file.write_text(
        "name,link\n" + "".join(f"{n},/go_big?log=4-6-1-4-stop\n" for n in names), "utf-8"
    )
    assert main(["season", str(file)]) == 0
    lines = capsys.readouterr().out.splitlines()
    rank_column = lines[0].index("Rank")
    for line, name, width in zip(lines[1:4], names, (4, 6, 3), strict=True):
        assert line.startswith(name + " " * (rank_column - width) + "1 ")


def test_a_workbook_with_a_title_and_a_cover_sheet():
    book, file = Workbook(), io.BytesIO()
    book.active["A1"] = "Notes"
    sheet = book.create_sheet()
    for row in (
        ["Season 1"],
        [],
        CLEAN.split("\n")[0].split(","),
        ["Zoë", 3.0, 8, 2, 11, 11],
        ["C", 1, 7, 5, 9],
    ):
        sheet.append([None, *row])
    book.save(file)
    assert games(file.getvalue(), "Season.XLSX") == games(CLEAN)
    assert [game.row for game in studied(file.getvalue(), "s.xlsx").games] == [4, 5]


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"\xd0\xcf\x11\xe0" + bytes(500), "s.xls", "neither text nor an xlsx workbook"),
        (b"name,Video links\na,b", "s.csv", "lacks link. The column 'Video links' is not read"),
        (b"name,sure,unsure\nB,3,8", "s.csv", "lacks guess and number"),
        (b"", "s.csv", "No header row"),
        (b"name,link\n", "s.csv", "no games"),
        (b"name,link,Link\na,b,c", "s.csv", "more than one link column"),
        (b"name,link", "s.xlsx", "not a readable xlsx"),
        (b"name,link\n" + b"a,b\n" * (limits.TABLE_ROWS + 1), "s.csv", "limit of 2,000 rows"),
        (b"x" * (limits.TABLE_BYTES + 1), "s.csv", "limit of 5 MB"),
    ],
    ids=range(9),
)
def test_a_file_that_cannot_be_read_names_the_cause(data, name, cause):
    with pytest.raises(BadInput, match=cause):
        read_table(data, name)


def test_bad_rows_are_reported_by_number_and_the_others_studied():
    season = studied(
        "name,link,sure,unsure,guess,number\n"
        "a,/go_big?log=7\n\nb,,3,8,2,eleven\nc,,3,8,2,11\nd\ne,,3.5,8,2,1\n"
    )
    assert [game.name for game in season.games] == ["c"]
    assert [problem.row for problem in season.problems] == [2, 4, 6, 7]
    assert [problem.name for problem in season.problems] == ["a", "b", "d", "e"]
    assert "has no 7" in season.problems[0].cause and "'eleven'" in season.problems[1].cause


def test_games_are_ranked_under_money_within_their_own_show():
    links = [
        "/go_big?utility=win&log=4-stop",
        "/go_big?log=4-6-1-4-stop",
        f"{CONTESTANT_B.link}&at=0",
    ]
    stopped, rolled, b = studied("name,link\n" + "\n".join(f"x,{link}" for link in links)).games
    assert stopped.skill == approx(1_000 - 3_424.24, abs=0.005)
    assert (stopped.skill_rank, rolled.skill_rank, b.skill_rank) == (2, 1, 1)
    assert b.payout == 125_000


def test_an_unfinished_game_has_its_figures_so_far_but_no_rank():
    going, over = games("game,link\n7,/go_big?log=4-6\n8,/go_big?log=4-stop")
    assert (going.skill, going.skill_rank, going.luck_rank) == (0, None, None)
    assert (label(going), over.skill_rank, over.luck_rank) == ("7 (unfinished)", 1, 1)


def test_the_papers_games_count_only_what_is_on_record():
    season = study(samples.real_games())
    assert [(c.rating, c.claimed, c.right, c.reveals) for c in season.calibration] == [
        ("Sure", 1, 3, 3),
        ("Unsure", 0.75, 9, 11),
        ("Guess", 0.5, 3, 3),
    ]
    assert [(o.amount / o.range_prize, round(o.playing_on), o.taken) for o in season.offers] == [
        (0.4, 85_156, False),
        (0.2, 13_916, False),
    ]
    assert not season.simulated and "reconstructed" in label(season.games[0])


def test_unrated_answers_are_not_taken_for_guesses():
    season = studied("name,link\nlate,/lucky13?q=UG&log=bet11-y3-y4-nG-y1")
    assert [(c.rating, c.reveals) for c in season.calibration] == [("Unsure", 1)]
    (late,) = season.games
    assert (late.bet, late.skill_rank, label(late)) == (None, None, "late (partly rated)")


def test_a_simulated_season_stays_labelled_when_renamed_and_shows_progress():
    table = to_csv(
        ("name", "link"), [("Ann", row.cells["link"]) for row in samples.simulated_season(3)]
    )
    heard = []
    with work.reporting(lambda fraction, _: heard.append(fraction)):
        season = studied(table)
    assert season.simulated and {label(game) for game in season.games} == {"Ann (simulated)"}
    assert heard == approx([0, 1 / 3, 2 / 3])


@example("a;=1+1")
@given(st.text("=+-@'\" ,;\n<*$aé1", min_size=1).map(str.strip).filter(bool))
def test_names_survive_download_and_upload_and_never_start_a_formula(name):
    table = to_csv(("name", "link"), [(name, "/go_big")])
    for separator in ",;":  # whichever the spreadsheet's locale splits at
        cells = [
            cell for row in csv.reader(io.StringIO(table), delimiter=separator) for cell in row
        ]
        assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    assert games(table)[0].name == name


def test_a_season_under_another_attitude_has_the_figures_of_its_reviews():
    table = "name,link,sure,unsure,guess,number,correct\na,/go_big?log=4-stop\nB,,3,8,2,11,11"
    season = study(read_table(table.encode(), "s.csv"), Win())
    a, b = season.games
    alone = review("/go_big?utility=win&log=4-stop")
    assert (a.skill, a.luck, a.link) == (alone.skill, alone.luck, alone.link)
    assert b.start + b.skill + b.luck == approx(1) and b.payout == 125_000
    assert season.utility == {"utility": "win"} and figures(b, Win())[1].endswith("% chance")


def test_a_show_with_no_hook_gets_its_ranks(monkeypatch):
    @dataclass(frozen=True)
    class Boxes(Rules):
        def start(self):
            return ""

        def turn(self, state):
            return Over(10 * len(state)) if state else Choice(("a", "bb"))

        def apply(self, state, event):
            return event

    monkeypatch.setitem(SHOWS, "boxes", Show("boxes", "Boxes", Boxes))
    season = studied("name,link\nsmall,/boxes?log=a\nlarge,/boxes?log=bb")
    assert [(game.skill, game.skill_rank) for game in season.games] == [(-10, 2), (0, 1)]
    assert not season.findings


def test_a_study_gives_data_frames():
    frames = studied(CLEAN.replace("correct", "correct,link") + "Al,,,,,,/go_big\n").to_frames()
    assert frames["games"].set_index("name")["bet_number"].dropna().to_dict() == {"Zoë": 11, "C": 9}
    assert "bet" not in frames["games"] and frames["lucky13.matches"].bets.tolist() == [2] * 6
    assert frames["problems"].empty and "cause" in frames["problems"]


def test_the_command_ranks_under_its_flags(tmp_path, capsys):
    file = tmp_path / "season.csv"
    file.write_text(CLEAN.replace(",3,", ",3.00E+00,").replace(",7,", ",７,"), "utf-8")  # noqa: RUF001
    assert main(["season", str(file), "--json", "--utility", "crra", "--risk", "2"]) == 0
    found = json.loads(capsys.readouterr().out)
    expected = study(read_table(CLEAN.encode(), "s.csv"), Crra(2))
    assert [game["skill"] for game in found["games"]] == [game.skill for game in expected.games]
    assert found["matches"] == found["findings"]["lucky13"]["matches"] != []
    for flags, cause in ((["--risk", "2"], "--risk does not go"), (["--utility", "x"], "'x'")):
        assert main(["season", str(file), *flags]) == 2 and cause in capsys.readouterr().err
