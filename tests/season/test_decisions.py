"""The table of every decision, against the review of each game."""

import csv
import json
import sys
from dataclasses import replace
from subprocess import PIPE, Popen

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from gameshow_core import review
from gameshow_core.cli import main
from gameshow_core.deal.season.scoring import FEW
from gameshow_core.season import Row, decisions
from gameshow_core.season.decided import tabulate
from gameshow_core.shows import read_link
from tests.generated import RULES, games
from tests.stored import B
from tests.support import ROOT


@pytest.mark.parametrize("show", RULES)
@settings(max_examples=8)
@given(data=st.data())
def test_each_row_is_a_decision_of_the_games_review(show, data):
    link = read_link(data.draw(games(show))).plainly().link
    copies = FEW + 1 if show == "deal" else 1  # so many are valued together
    rows = [Row(number, {"link": link}) for number in range(copies)]
    found = [row for row in tabulate(rows, read_link(link).utility).rows if not row["row"]]
    for row, step in zip(found, (s for s in review(link).steps if s.grade), strict=True):
        assert (row["chosen"], row["grade"]) in ((step.event, step.grade), (step.event, "ungraded"))
        assert row["best"] == (step.better or step.event)
        if len(step.seats) > 1:
            own = review(f"{replace(read_link(link), seat=row['seat']).link}&at={row['at']}")
            values = {option.event: option.value for option in own.options}
            assert (row["seat"], row["value_best"]) == approx((step.by, max(values.values())))
            assert row["value_chosen"] == approx(values.get(step.event, row["value_chosen"]))
            assert row["cost"] == approx(row["value_best"] - row["value_chosen"], abs=1e-9)
            continue
        assert (row["cost"], row[f"value_{step.event}"]) == approx((-step.skill, step.value))
        if options := review(f"{link}&at={row['at']}").options:
            values = {f"value_{option.event}": option.value for option in options}
            # A call of Higher or Lower follows the keep that it implies at the same point.
            is_later = f"value_{step.event}" not in values
            assert is_later or {name: row[name] for name in values} == approx(values)


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "season.csv").write_text(
        "name,date,link,sure,unsure,guess,number\n"
        f"=B,2024-07-18,/lucky13?{B}-take\nTypo,,/go_big?log=9\nC,,,1,7,5,9\nAnn,,/go_big?log=4-stop"
    )
    return str(path)


def test_the_command_prints_all_shows_in_one_table_and_names_the_bad_row(file, capsys):
    assert main(["season", file, "--decisions"]) == 0
    out, err = capsys.readouterr()
    rows = list(csv.DictReader(out.splitlines()))
    assert out.startswith("name,chosen,best,cost,") and "Row 3, 'Typo'" in err
    assert [(r["name"], r["chosen"], r["best"], round(float(r["cost"]))) for r in rows[:3]] == [
        ("'=B", "bet11", "bet10", 950),
        ("'=B", "take", "refuse", 45_156),
        ("C", "bet9", "bet10", 16_343),
    ]
    assert [rows[1][name] for name in ("date", "right", "offer")] == ["2024-07-18", "9", "40000.0"]
    assert (rows[3]["situation"], rows[3]["value_take"]) == ("Space 4, bank $1,000", "")
    assert main(["season", file, "--decisions", "--json", "--utility", "win"]) == 0
    assert [row["best"] for row in json.loads(capsys.readouterr().out)][1:3] == ["take", "bet9"]


def test_a_frame_warns_of_what_it_leaves_out(file):
    with pytest.warns(UserWarning, match="Row 3, 'Typo'"):
        assert decisions(file).name.tolist() == ["=B", "=B", "C", "Ann"]


def test_a_reader_that_stops_early_is_no_fault():
    command = [sys.executable, "-m", "gameshow_core", "season", "real", "--decisions"]
    with Popen(command, cwd=ROOT, stdout=PIPE, stderr=PIPE) as running:
        assert running.stdout.readline().startswith(b"name,chosen,best,cost,")
        running.stdout.close()
        assert (running.stderr.read(), running.wait()) == (b"", 0)
