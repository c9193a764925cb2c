"""A show from a file: in Python, in each command, and each fault that the file can have."""

import json
import os

import pytest
from pytest import approx

from gameshow_core import BadInput, load_show, review
from gameshow_core.cli import main
from gameshow_core.own import load_shows_from_environment
from gameshow_core.play.practice import next_deal
from gameshow_core.shows import SHOWS, read_link
from tests.pages.conftest import Drawn


@pytest.fixture
def served(monkeypatch):
    """What GAMESHOW_SHOWS held for each server that would have started."""
    starts = []
    monkeypatch.setattr(
        os, "environ", {k: v for k, v in os.environ.items() if k != "GAMESHOW_SHOWS"}
    )
    monkeypatch.setattr(os, "execv", lambda *_: starts.append(os.environ.get("GAMESHOW_SHOWS")))
    return starts


def test_the_wheel_is_reviewed_graded_and_dealt(write):
    assert load_show(write()).title == "Double or nothing"
    game = review("/wheel?log=SPIN-win-stop")
    assert game.steps[0].value == approx(800 * 0.6**3)
    assert (game.payout, game.skill) == (200, approx(200 - 800 * 0.6**2))
    assert review("/wheel?luck=0.4&rounds=5").options[0].event == "stop"
    assert review("/wheel?luck=1&log=spin-lose").luck == -800
    deals = [next_deal(read_link(f"/wheel?practice={seed}&log=spin")) for seed in range(200)]
    assert 100 < deals.count("win") == 200 - deals.count("lose") < 140
    with pytest.raises(BadInput, match=r"Event 2.*cannot come next"):
        review("/wheel?log=spin-stop")


def test_show_goes_before_or_after_the_command_and_may_be_repeated(write, tmp_path, capsys):
    one, other = write(), write("0.6", "0.9", name="Lucky-Wheel.py")
    table = tmp_path / "games.csv"
    table.write_text("name,link\nA,/wheel?log=stop\nB,/lucky-wheel?log=stop\n")
    assert (
        main(["--show", one, "season", "--show", other, str(table), "--show", one, "--json"]) == 0
    )
    games = json.loads(capsys.readouterr().out)["games"]
    assert [game["skill"] for game in games] == approx([100 - 172.8, 100 - 583.2])
    assert main(["season", str(table)]) == main(["review", "/wheel?log=spin"]) == 0
    assert capsys.readouterr().out.count("Double or nothing") == 3


def test_the_dashboard_gets_the_files_and_loads_them_once(write, served):
    files = [write(), write(name="other.py")]
    assert main(["--show", files[0], "--show", files[1]]) == 0
    assert served == [os.pathsep.join(files)]
    load_shows_from_environment.cache_clear()
    shows = load_shows_from_environment()
    write(more="oops")
    assert load_shows_from_environment() == shows == (SHOWS["wheel"], SHOWS["other"])
    load_shows_from_environment.cache_clear()


def test_loading_again_changes_the_show_only_if_the_file_changed(write, tmp_path):
    assert load_show(write()) is load_show(write())
    load_show(write("100 *", "200 *"))
    assert review("/wheel?log=stop").payout == 200
    (tmp_path / "b").mkdir()
    with pytest.raises(BadInput, match="wheel is taken by"):
        load_show(write(name="b/wheel.py"))


def test_annotations_as_text_and_no_docstring(write):
    file = write("from data", "from __future__ import annotations\nfrom data", name="a_wheel.py")
    load_show(file)
    assert review("/a_wheel?rounds=1&luck=0.75").steps[0].value == 150
    assert load_show(write('"""Double or nothing"""', name="b_wheel.py")).title == "B wheel"


def test_fractions_and_numpy_numbers_reach_the_json(write, capsys):
    file = write("100 * 2**wins", "np.int64(100) * 2**wins", "import numpy as np", "a.py")
    other = write("Over(0)", "Over(Fraction(1, 2))", "from fractions import Fraction", "b.py")
    for link, payout in (("/a?log=stop", 100), ("/b?log=spin-lose", 0.5)):
        assert main(["review", "--show", file, "--show", other, link, "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["payout"] == payout


def test_the_optional_parts(write):
    more = """
from gameshow_core.own import Example, Solver, Worth
class Flat(Solver):
    def worth(self, state):
        return Worth(7 // (2 - state[1]), 7, 1)
SOLVER, CURRENCY, EXAMPLES = Flat, "eur", [Example("One", "/wheel?log=spin")]
PANELS = {"Wins": lambda rules, state: f"{state[1]} of {rules.rounds}"}
"""
    show = load_show(write(more=more))
    assert (show.currency, show.examples[0].name) == ("eur", "One")
    assert review("/wheel").steps[0].value == 3
    with pytest.raises(BadInput, match=r"Flat.worth\(\('choosing', 2\)\) raised ZeroDivision"):
        review("/wheel?log=spin-win-spin-win")
    assert show.panels["Wins"](show.rules(), ("choosing", 1)) == "1 of 3"
    with pytest.raises(BadInput, match=r"PANELS\['Wins'\].*IndexError at line 35 of wheel.py"):
        show.panels["Wins"](show.rules(), ())


def method(code):
    return {"more": f"\n    def {code}\n"}


def swap(old, new):
    return {"old": old, "new": new}


FAULTS = [
    (swap("def start(self):", "def start(self)"), "wheel.py: SyntaxError at line 13"),
    ({"more": "\0"}, "null bytes"),
    ({"more": "import no_such_thing"}, "ModuleNotFoundError at line 29 of wheel.py"),
    ({"more": "raise SystemExit(0)"}, "SystemExit at line 29"),
    (swap("(Rules)", ""), "no subclass of gameshow_core.Rules"),
    (
        {"more": "class Two(DoubleOrNothing): ..."},
        "several subclasses of Rules (DoubleOrNothing, Two)",
    ),
    (swap("def apply", "def play"), "does not define apply"),
    (swap("(frozen=True)", ""), "must be a frozen dataclass"),
    (swap("@dataclass(frozen=True)", ""), "must be a frozen dataclass"),
    (swap("int = 3", "int"), "rounds has no default"),
    (swap("int = 3", "tuple = (3,)"), "must be an int, float, bool or str, not tuple"),
    (swap("int = 3", "int = None"), "rounds cannot have the default None"),
    (swap("rounds: int", "log: int"), "cannot be named log"),
    ({"name": "go_big.py"}, "go_big is taken"),
    ({"name": "season.py"}, "season is taken"),
    ({"name": "my wheel.py"}, "cannot be a link's path"),
    ({"more": "PANELS = [1]"}, "PANELS must map"),
    ({"more": "SOLVER = int"}, "SOLVER must be"),
    ({"more": "CURRENCY = 'yen'"}, "CURRENCY must be"),
    ({"more": "EXAMPLES = ['/wheel']"}, "EXAMPLES must be"),
    (swap('("choosing", 0)', '["choosing", 0]'), "unhashable state ['choosing', 0]"),
    (swap('("choosing", 0)', "oops"), "start() raised NameError at line 14"),
    (swap("1 - self.luck", "0.3"), "('spinning', 0) (after spin): the chances sum to 0.9"),
    (swap('"lose": "lost"', '"lose": "choosing"'), "a cycle: spin-lose"),
    (swap(', "lose": "lost"', ""), "(after spin): applying 'lose' raised KeyError at line 27"),
    (swap("Over(0)", "Over()"), "('lost', 0) (after spin-lose): turn raised TypeError at line 19"),
    (method("describe(self, event, money): return {}[event]"), "describe('s"),
    (method("describe(self, event, money): pass"), "returned None, which is not text"),
    (method("describe(self, event): return event"), "takes 2 positional arguments"),
    (method("__post_init__(self): 1 / 0"), "ZeroDivisionError at line 30"),
]


@pytest.mark.parametrize("command", [[], ["review", "/wheel?log=spin"]])
@pytest.mark.parametrize(("change", "words"), FAULTS)
def test_a_fault_exits_2_with_one_line(write, served, capsys, command, change, words):
    assert main([*command, "--show", write(**change)]) == 2
    out, error = capsys.readouterr()
    assert words in error and error.count("\n") == 1 and not out and not served


def test_a_missing_file_and_a_bad_example_stop_the_dashboard(write, tmp_path, served, capsys):
    more = "from gameshow_core.own import Example\nEXAMPLES = [Example('Odd', '/wheel?log=win')]"
    assert main(["--show", str(tmp_path / "none.py")]) == main(["--show", write(more=more)]) == 2
    missing, example = capsys.readouterr().err.splitlines()
    assert "none.py: No such file" in missing and "'Odd': Event 1" in example and not served


def test_a_fault_that_only_a_links_parameters_show(write):
    load_show(write(**method("__post_init__(self): 1 / self.rounds")))
    with pytest.raises(BadInput, match=r"the chance of 'lose' is negative \(-0.5\)"):
        review("/wheel?luck=1.5")
    with pytest.raises(BadInput, match="ZeroDivisionError at line 30"):
        review("/wheel?rounds=0")


EXACT = """
from decimal import Decimal
from fractions import Fraction
import numpy as np
import plotly.graph_objects as go
from gameshow_core import Chance, Choice, Over, Rules
from gameshow_core.own import Number, Solver, Worth
from dataclasses import dataclass

N = {}

@dataclass(frozen=True)
class Boxes(Rules):
    '''Three boxes'''
    sure: float = N(25)
    prize: float = Number("prize", N(90), "Prize").field()

    def start(self):
        return "choose"

    def turn(self, state):
        if state == "choose":
            return Choice(("stop", "open"))
        if state == "open":
            return Chance(tuple((box, N(1) / N(3)) for box in "abc"))
        return Over(N(int({{"stop": self.sure, "a": self.prize}}.get(state, 0))))

    def apply(self, state, event):
        return event

    def situation(self, state, money):
        return f"Half is {{money(N(25) / N(2))}}"

class Known(Solver):
    def worth(self, state):
        paid = N({{"choose": 30, "open": 30, "stop": 25, "a": 90}}.get(state, 0))
        return Worth(paid, paid, N(1) / N(3))

PANELS = {{"Odds": lambda rules, state: go.Figure(go.Bar(y=[N(1) / N(4)]))}}
"""


@pytest.mark.parametrize(
    ("number", "more"),
    [
        *(
            (each, "")
            for each in ("Fraction", "Decimal", "np.float32", "np.int64", "np.longdouble")
        ),
        ("Fraction", "SOLVER = Known"),
    ],
)
def test_any_real_number_reaches_the_page_and_the_json(write, tmp_path, capsys, number, more):
    (file := tmp_path / "boxes.py").write_text(EXACT.format(number) + more)
    assert main(["review", "--show", str(file), "/boxes?log=open-a", "--json"]) == 0
    game = json.loads(capsys.readouterr().out)
    assert (game["payout"], game["luck"]) == (90, approx(60, rel=1e-12))
    page = Drawn("/boxes?log=open").text
    assert "Three boxes" in page and "Half is $12.50" in page and page.count(" 33% ") == 3
    assert "$5 better than “Stop”" in Drawn("/boxes").text
    [chart] = Drawn("/boxes?panel=Odds").app.get("plotly_chart")
    assert json.loads(chart.proto.spec)["data"][0]["y"] == [0.25]
