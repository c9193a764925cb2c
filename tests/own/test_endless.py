"""A show that never ends is refused in time, by a clock that only the show's own code moves."""

import re

import pytest

from gameshow_core import load_show, review
from gameshow_core.cli import main
from gameshow_core.compute import work

DICE = """
from dataclasses import dataclass
from gameshow_core import Chance, Choice, Over, Rules

@dataclass(frozen=True)
class Dice(Rules):
    sides: int = 6
    top: int = 0  # the total that ends the game, if any does
    bonus: int = 0  # coins that are tossed after stopping
    turn_us: int = 1000
    apply_us: int = 0
    spent = [0.0]

    def start(self):
        return ("choose", 0, ())

    def turn(self, state):
        self.spent[0] += self.turn_us / 1e6
        stage, total, coins = state
        if stage == "stop" and len(coins) < self.bonus:
            return Chance((("heads", 0.5), ("tails", 0.5)))
        if stage == "stop" or 0 < self.top <= total:
            return Over(total)
        if stage == "choose":
            return Choice(("stop", "roll"))
        return Chance(tuple((str(face + 1), 1 / self.sides) for face in range(self.sides)))

    def apply(self, state, event):
        self.spent[0] += self.apply_us / 1e6
        stage, total, coins = state
        if stage == "roll":  # which face loses depends on the total
            is_lost = self.sides > 1 and int(event) == 1 + total % self.sides
            return ("stop", 0, ()) if is_lost else ("choose", total + int(event), ())
        return ("stop", total, (*coins, event)) if stage == "stop" else (event, total, ())
"""


@pytest.fixture
def dice(tmp_path, monkeypatch, shows_of_test):
    """Loads the show, and returns a function that tells its clock."""

    def load(old="", new=""):
        (file := tmp_path / "dice.py").write_text(DICE.replace(old, new, 1))
        spent = load_show(file).rules.spent

        def clock():
            assert spent[0] < 30, "The show has been played for half a minute."
            return spent[0]

        for module in ("graph", "scout"):
            monkeypatch.setattr(f"gameshow_core.model.walk.{module}.monotonic", clock)
        return clock

    return load


@pytest.mark.parametrize(
    "rules", ["sides=1", "sides=100&turn_us=400&apply_us=100", "turn_us=10000", "bonus=30"]
)
def test_long_wide_or_slow_it_is_refused_within_four_seconds(dice, capsys, rules):
    clock = dice()
    assert main(["review", f"/dice?{rules}"]) == 2
    words = (
        r"gameshow: Dice, in the state .* \(after roll-.* events\)\): the game seems never to end"
    )
    assert re.match(words, capsys.readouterr().err) and clock() < 4


def test_one_whose_numbers_give_way_first_is_named_for_that(dice, capsys):
    clock = dice("coins = state", "coins = state; 2.0**total")
    assert main(["review", "/dice?sides=3&turn_us=500"]) == 2
    assert "turn raised OverflowError at line 19" in capsys.readouterr().err and clock() < 2


def test_a_finite_show_may_take_far_longer_to_walk(dice):
    clock = dice()
    assert review("/dice?top=600&turn_us=3000").options[0].event == "roll" and clock() > 5


def test_a_finite_line_that_takes_too_long_is_solved_if_the_rules_vouch_for_it(dice, capsys):
    link = "/dice?sides=1&top=2000"
    dice()
    assert main(["review", link]) == 2 and "`surely_ends = True`" in capsys.readouterr().err
    dice("    spent =", "    surely_ends = True\n    spent =")
    assert review(link).steps[0].value == 2000


def test_a_viewer_who_will_not_wait_leaves_no_fault_behind(dice):
    def impatient(_fraction, _doing):
        raise TimeoutError

    dice()
    with pytest.raises(TimeoutError), work.reporting(impatient):
        review("/dice?sides=1&top=20")
    assert review("/dice?sides=1&top=20").steps[0].value == 20
