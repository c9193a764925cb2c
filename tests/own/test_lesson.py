import re

from gameshow_core import load_show
from tests.own.conftest import ROOT
from tests.pages.conftest import Drawn


def test_an_authors_show_is_explained_from_its_file(shows_of_test):
    load_show(ROOT / "examples/monty_hall.py")
    page = Drawn("/learn?show=monty_hall&doors=4")
    for words in ("One door hides a car.", "Doors 4", "Switch $22,500 Stay $7,500", "simulated"):
        assert words in page.text
    assert "all choose alike" in Drawn("/utilities?show=monty_hall&part=game").text


def test_practice_tells_what_was_dealt_where_the_rules_have_no_words_for_a_state(write):
    load_show(write())
    start = Drawn("/wheel?luck=1&practice=1")
    assert "Your choice At the start." in start.text
    assert [trace["y"] for trace in start.figures[0]["data"]] == [[0]]  # no value, only a score
    assert "Play on" in Drawn("/wheel?luck=1&practice=1&log=spin").text
    later = Drawn("/wheel?luck=1&rounds=4&practice=1&log=spin-win-spin-win-spin-win")
    assert "So far: … Spin, Win, Spin, Win." in later.text


def test_a_rule_that_breaks_a_show_can_be_typed_over(write):
    load_show(write())
    page = Drawn("/wheel?luck=1.5&log=spin")
    assert "the chance of 'lose' is negative" in page.text
    assert 'value="1.5"' in page.html


def test_a_situation_that_is_a_question_gets_no_full_stop():
    load_show(ROOT / "examples/monty_hall.py")
    text = Drawn("/monty_hall?log=pick1-shut3-stay").text
    assert "What is behind door 1?" in text and "?." not in text


def test_a_key_that_shows_a_digit_has_it_for_its_shortcut(shows_of_test):
    load_show(ROOT / "examples/money_cards.py")
    keys = re.findall(
        r'data-shortcut="(\w)" data-event="(\w+)"', Drawn("/money_cards?shares=1").html
    )
    assert {("2", "2"), ("8", "8"), ("0", "10"), ("k", "k"), ("a", "a")} <= set(keys)
