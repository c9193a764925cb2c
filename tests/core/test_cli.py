import csv
import json
import os
import subprocess
import sys

import pytest
from pytest import approx

from gameshow_core.cli import main
from gameshow_core.lucky13.examples import CONTESTANT_B
from gameshow_core.season.hooks import template
from tests.stored import B


def test_review_prints_the_contracts_json(capsys):
    assert main(["review", f"/lucky13?{B}", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["link"] == f"/lucky13?v=1&{B}"
    assert found["steps"][0]["event"] is None and found["payout"] is None
    assert found["options"][0] == {
        "event": "refuse",
        "value": 85_156.25,
        "expected": 85_156.25,
        "win_probability": 25 / 32,
        "best": True,
    }


def test_review_in_words(capsys):
    assert main(["review", CONTESTANT_B.link]) == 0
    out = capsys.readouterr().out
    assert "toss-up" in out and "luck added $56,334" in out and "The game paid $125,000" in out
    assert "reconstructed" in out


def test_review_loads_nothing_that_draws():
    code = (
        "import sys; from gameshow_core.cli import main; main(['review', '/go_big?log=4']);"
        "sys.exit(bool({'streamlit', 'plotly', 'scipy', 'pandas'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


def test_an_ascii_locale_is_no_obstacle():
    command = [sys.executable, "-m", "gameshow_core", "review", "/higher_lower?log=7"]
    done = subprocess.run(
        command, capture_output=True, env={**os.environ, "PYTHONIOENCODING": "ascii"}
    )
    assert "−£" in done.stdout.decode()


def test_chart_follows_the_links_settings(capsys):
    def row(query, mix):
        assert main(["chart", f"/lucky13?{query}"]) == 0
        rows = list(csv.DictReader(capsys.readouterr().out.splitlines()))
        assert len(rows) == 105
        return next(r for r in rows if f"{r['sure']}/{r['unsure']}/{r['guess']}" == mix)

    tie = row("utility=win", "6/7/0")
    assert (tie["range"], tie["number"], tie["ties"]) == ("10-12", "12", "11")
    assert float(row("range_first=yes", "3/0/10")["expected"]) == approx(20_019.53, abs=0.005)


def test_season_reports_a_bad_row_and_studies_the_rest(tmp_path, capsys):
    file = tmp_path / "season.csv"
    file.write_text(template() + "Typo,,3,8,3,11\n")
    assert main(["season", str(file), "--json"]) == 0
    out, err = capsys.readouterr()
    assert [game["payout"] for game in json.loads(out)["games"]] == [125_000, 0]
    assert err == "gameshow: Row 4, 'Typo': sure, unsure and guess add up to 14, not 13.\n"
    assert main(["season", str(file)]) == 0
    assert "Contestant C" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["review", "/lucky13?log=bet7-a%0Ab"], "Event 2"),
        (["review"], "LINK"),
        (["chart", "/go_big"], "needs a lucky13 link"),
        (["season", "missing.csv"], "missing.csv"),
        (["--port", "99999"], "--port"),
        (["dance"], "dance"),
    ],
)
def test_bad_input_exits_2_with_one_line(arguments, cause, capsys):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert not out and cause in err and err.count("\n") == 1


def test_a_what_if_is_labelled(capsys):
    assert main(["review", "/go_big?log=4-1&real=log%3D4-6&title=Friday"]) == 0
    assert capsys.readouterr().out.startswith("Friday: Go Big or Go Home (a what-if)")
