from gameshow_core import load_show
from tests.own.conftest import ROOT
from tests.pages.conftest import Drawn


def test_an_authors_show_is_explained_from_its_file(shows_of_test):
    load_show(ROOT / "examples/monty_hall.py")
    page = Drawn("/learn?show=monty_hall&doors=4")
    for words in ("One door hides a car.", "Doors 4", "Switch $22,500 Stay $7,500", "simulated"):
        assert words in page.text
    assert "all choose alike" in Drawn("/utilities?show=monty_hall").text
